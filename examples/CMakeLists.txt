find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)

function(woad_example name)
  add_executable(${name} ${ARGN})
  woad_warnings(${name})
  target_link_libraries(${name} PRIVATE woad::woad)
  target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--gc-sections>)
endfunction()

woad_example(wgsl-to-spirv wgsl_to_spirv.cc)

woad_example(c-example c/translate.c)
set_target_properties(c-example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(c-example PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-pedantic>)

add_library(example_device STATIC webgpu/device.cc)
woad_warnings(example_device)
target_include_directories(example_device INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(example_device PUBLIC Vulkan::Vulkan)

add_library(example_webgpu STATIC webgpu/program.cc webgpu/shaders.cc)
woad_warnings(example_webgpu)
target_link_libraries(example_webgpu PUBLIC example_device woad::woad PRIVATE PNG::PNG)

woad_example(webgpu-example webgpu/main.cc)
woad_example(webgpu-scene webgpu/scene.cc)
target_link_libraries(webgpu-example PRIVATE example_webgpu)
target_link_libraries(webgpu-scene PRIVATE example_webgpu)

# cmake/ and project/ are projects of their own, which scripts/check-package builds against an installed woad.
woad_example(cmake-example cmake/main.cc)
woad_add_shaders(cmake-example SOURCES cmake/double.wgsl EMBED)
if(WOAD_TOOLS AND WOAD_GLSL_READER)
  add_subdirectory(project)
endif()
