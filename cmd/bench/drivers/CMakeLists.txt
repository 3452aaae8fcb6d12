# A project of its own, which scripts/bench builds, so that woad's build needs none of the peers.
cmake_minimum_required(VERSION 3.25)
project(woad_bench_drivers LANGUAGES CXX)

set(WOAD_BUILD "" CACHE PATH "A build of woad, whose library is measured")
set(WOAD_WGPU_PREFIX "" CACHE PATH "Where wgpu-native is installed")
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
include_directories(../..)

load_cache(${WOAD_BUILD} READ_WITH_PREFIX "" woad_SOURCE_DIR)
find_library(WOAD_LIBRARY woad PATHS ${WOAD_BUILD}/src NO_DEFAULT_PATH REQUIRED)
find_library(WGPU_LIBRARY wgpu_native PATHS ${WOAD_WGPU_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)
find_library(SPIRV_CROSS_LIBRARY spirv-cross-c-shared REQUIRED)

add_library(driver OBJECT driver.cc ../../cli/files.cc ../../cli/signal_cleanup.cc)
add_library(time_meter OBJECT time_meter.cc)
add_library(heap_meter OBJECT heap_meter.cc)

# Makes the programs NAME-time and NAME-heap.
function(add_compiler name library)
  add_library(${name}_compiler OBJECT ${name}.cc)
  target_include_directories(${name}_compiler SYSTEM PRIVATE ${ARGN})
  foreach(meter time heap)
    add_executable(${name}-${meter})
    target_link_libraries(${name}-${meter} PRIVATE driver ${meter}_meter ${name}_compiler ${library})
  endforeach()
endfunction()

add_compiler(woad ${WOAD_LIBRARY} ${woad_SOURCE_DIR}/include)
add_compiler(naga ${WGPU_LIBRARY} ${WOAD_WGPU_PREFIX}/include)
add_compiler(spirv_cross ${SPIRV_CROSS_LIBRARY})

add_executable(empty empty.cc)
add_executable(empty-static empty.cc)
target_link_options(empty-static PRIVATE -static)
