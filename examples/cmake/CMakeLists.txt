# A project of its own, which uses woad both while it builds and when it runs.
cmake_minimum_required(VERSION 3.25)
project(uses_woad CXX)

set(WOAD_GIT_URL "" CACHE STRING "Build woad from this repository, rather than finding it installed")
set(WOAD_GIT_TAG main CACHE STRING "The branch, tag or commit")
if(WOAD_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(woad GIT_REPOSITORY ${WOAD_GIT_URL} GIT_TAG ${WOAD_GIT_TAG})
  FetchContent_MakeAvailable(woad)
else()
  find_package(woad 0.1 REQUIRED)
endif()

add_executable(uses_woad main.cc)
target_link_libraries(uses_woad PRIVATE woad::woad)
woad_add_shaders(uses_woad SOURCES double.wgsl EMBED)
