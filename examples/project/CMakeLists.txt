# A project of its own, whose only shader tool is woad.
cmake_minimum_required(VERSION 3.25)
project(ball CXX)

set(WOAD_GIT_URL "" CACHE STRING "Build woad from this repository, rather than finding it installed")
set(WOAD_GIT_TAG main CACHE STRING "The branch, tag or commit")
if(WOAD_GIT_URL)
  # For the GLSL reader.
  set(WOAD_TOOLS ON)
  include(FetchContent)
  FetchContent_Declare(woad GIT_REPOSITORY ${WOAD_GIT_URL} GIT_TAG ${WOAD_GIT_TAG})
  FetchContent_MakeAvailable(woad)
elseif(NOT TARGET woad::woad)
  find_package(woad 0.1 REQUIRED)
endif()
find_package(Vulkan REQUIRED)

add_executable(ball main.cc ../webgpu/device.cc)
target_compile_features(ball PRIVATE cxx_std_20)
target_link_libraries(ball PRIVATE Vulkan::Vulkan)

# Vulkan, Direct3D, Metal and WebGL 2.
woad_add_shaders(ball SOURCES shaders/ball.wesl shaders/glow.frag
                 PACKAGES optics=shaders/optics
                 VARIANTS clear:FOG=false foggy:FOG
                 FORMAT spirv hlsl msl glsl FLAGS --glsl-version 300es
                 EMBED HOST_HEADER)
