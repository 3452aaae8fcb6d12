# The WebAssembly of the npm package. The library is compiled once, and linked into each entry point
# and the command. scripts/package-npm builds this.
cmake_minimum_required(VERSION 3.25)
project(woad_web LANGUAGES C CXX)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# Nothing is a shared library, and such code is larger.
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")
# At this level em++ leaves binaryen alone: the one that comes with it is too old.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE "-O1")

# Starting em++ takes as long as compiling most files, so clang is run with the flags that it adds.
# Each target says for itself what it does about exceptions.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} --cflags -fwasm-exceptions OUTPUT_VARIABLE flags
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config LLVM_ROOT OUTPUT_VARIABLE llvm
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "-fwasm-exceptions|-mllvm -wasm-[a-z-]+" "" flags "${flags}")
string(REPLACE <CMAKE_CXX_COMPILER> "\"${llvm}/clang++\" ${flags}" CMAKE_CXX_COMPILE_OBJECT
               "${CMAKE_CXX_COMPILE_OBJECT}")

# What woad needs is header-only, so the host's packages do. Emscripten's own headers come first.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
list(APPEND CMAKE_PREFIX_PATH /usr)
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
add_compile_options(-idirafter/usr/include)

add_subdirectory(${root} woad EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY ${root} DEFINITION PROJECT_VERSION)
file(WRITE ${PROJECT_BINARY_DIR}/version ${version})

# The library has no code for exceptions: a call that fails is undone by dropping its instance.
get_property(components GLOBAL PROPERTY WOAD_COMPONENTS)
target_precompile_headers(woad_base PRIVATE <algorithm> <charconv> <cmath> <functional> <map>
                          <memory> <ir/builder.h> <ir/formula.h> <ir/walk.h> <raise/context.h>)
foreach(component IN LISTS components)
  target_compile_options(${component} PRIVATE -fignore-exceptions)
  if(NOT component STREQUAL woad_base)
    target_precompile_headers(${component} REUSE_FROM woad_base)
  endif()
endforeach()

# Inputs at the limits need a quarter of this stack. It comes first, so that overflowing it traps.
set(memory -sSTACK_SIZE=2MB -Wl,--stack-first -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB)

file(GLOB binding_sources CONFIGURE_DEPENDS binding/*.cc)
add_library(woad_binding OBJECT ${binding_sources})
target_link_libraries(woad_binding PUBLIC woad::woad)
target_compile_options(woad_binding PRIVATE -Os -fno-rtti -fignore-exceptions)
woad_warnings(woad_binding)
# See binding/float_digits.cc.
set(fixed _ZNSt3__220__d2fixed_buffered_nEPcS0_dj)
set(scientific _ZNSt3__218__d2exp_buffered_nEPcS0_dj)
target_compile_definitions(woad_binding PRIVATE WOAD_LIBCXX_FIXED="${fixed}"
                           WOAD_LIBCXX_SCIENTIFIC="${scientific}")
target_link_options(woad_binding INTERFACE -Wl,--wrap=${fixed},--wrap=${scientific})

# woad_entry_point(NAME EXPORTS function... [WRITER option]) makes NAME.wasm. With WRITER, it has a
# table of targets with only that writer, and the linker leaves out what nothing then reaches.
function(woad_entry_point name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" WRITER EXPORTS)
  add_executable(${name})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PRIVATE woad_binding)
  list(TRANSFORM _EXPORTS PREPEND _woad_web_)
  list(JOIN _EXPORTS , exports)
  target_link_options(${name} PRIVATE ${memory} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
                      -sEXPORTED_FUNCTIONS=${exports})
  add_custom_command(OUTPUT optimized/${name}.wasm DEPENDS ${name} VERBATIM
    COMMAND ${root}/node_modules/.bin/wasm-opt $<TARGET_FILE:${name}> -o optimized/${name}.wasm
            --strip-debug -O1 --strip-target-features)
  add_custom_target(optimized-${name} ALL DEPENDS optimized/${name}.wasm)
  if(_WRITER)
    target_sources(${name} PRIVATE ${root}/src/api/targets.cc)
    target_include_directories(${name} PRIVATE ${root}/src)
    target_compile_options(${name} PRIVATE -Oz -fignore-exceptions)
    foreach(writer SPIRV GLSL HLSL MSL WGSL)
      target_compile_definitions(${name} PRIVATE
                                 WOAD_${writer}_WRITER=$<STREQUAL:${writer},${_WRITER}>)
    endforeach()
  endif()
endfunction()

add_executable(print-names print_names.cc)
target_link_libraries(print-names PRIVATE woad::woad)
target_include_directories(print-names PRIVATE ${root}/src)
woad_warnings(print-names)

set(common write reflect free)
woad_entry_point(index EXPORTS read_wgsl read_spirv run encode ${common})
woad_entry_point(spirv-to-wgsl WRITER WGSL EXPORTS read_spirv ${common})
woad_entry_point(wgsl-to-glsl WRITER GLSL EXPORTS read_wgsl ${common})

set_target_properties(woad PROPERTIES EXCLUDE_FROM_ALL OFF SUFFIX .mjs OUTPUT_NAME command
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_precompile_headers(woad PRIVATE <algorithm> <filesystem> <functional> <map> <mutex> <set>
                          <woad/woad.h>)
target_compile_options(woad PRIVATE -fwasm-exceptions "SHELL:-mllvm -wasm-use-legacy-eh")
target_compile_options(woad_tools PRIVATE -fignore-exceptions)
target_link_options(woad PRIVATE ${memory} -fwasm-exceptions -sENVIRONMENT=node -sNODERAWFS
                    -sEXIT_RUNTIME -sINVOKE_RUN=0 -Wl,--compress-relocations,--strip-all
                    -sEXPORTED_RUNTIME_METHODS=ENV,ERRNO_CODES,FS,callMain
                    --js-library=${PROJECT_SOURCE_DIR}/binding/command-library.js)
