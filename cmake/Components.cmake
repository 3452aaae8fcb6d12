function(woad_warnings target)
  if(NOT MSVC)
    # A switch without a default is how a new enumerator finds the code that must handle it.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                           $<IF:$<BOOL:${WOAD_WERROR}>,-Werror,-Werror=switch>)
  endif()
endfunction()

# Gives a target the project's warnings, and its internal headers.
function(woad_target_defaults target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  woad_warnings(${target})
endfunction()

# Even the static library may end up in a shared object. With hidden symbols, position-independent
# code calls and inlines as a program's does.
function(woad_position_independent target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(BUILD_SHARED_LIBS)
    target_compile_definitions(${target} PRIVATE WOAD_BUILDING_SHARED)
  endif()
endfunction()

# WebAssembly is downloaded, so there this function and the next each lean further towards size.
function(woad_optimize_for_size target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O$<IF:$<PLATFORM_ID:Emscripten>,z,s>>)
  endif()
endfunction()

# woad_optimize_for_speed(FOLDER STEM...) undoes that for some sources. A stem may be a pattern.
function(woad_optimize_for_speed folder)
  foreach(stem IN LISTS ARGN)
    file(GLOB sources ${folder}/${stem}.cc)
    if(NOT sources)
      message(FATAL_ERROR "There is no source ${folder}/${stem}.cc")
    elseif(NOT MSVC)
      set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS
                   $<$<CONFIG:Release>:-O$<IF:$<PLATFORM_ID:Emscripten>,s,3>>)
    endif()
  endforeach()
endfunction()

function(woad_precompile target)
  if(WOAD_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE <algorithm> <cmath> <functional> <map> <memory> ${ARGN})
  endif()
endfunction()

# woad_component(FOLDER DEPENDENCY...) makes the sources under src/FOLDER a library, named after the
# folder: wgsl/reader becomes woad_wgsl_reader.
function(woad_component folder)
  string(REPLACE "/" "_" name "woad_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cc)
  add_library(${name} STATIC ${sources})
  woad_target_defaults(${name})
  woad_position_independent(${name})
  woad_optimize_for_size(${name})
  set_property(GLOBAL APPEND PROPERTY WOAD_COMPONENTS ${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(NOT folder STREQUAL "base")
    woad_precompile(${name} <ir/builder.h> <base/diagnostics.h> <woad/options.h>)
  endif()
  if(NOT MSVC)
    # Constant evaluation must round each step, on every machine.
    target_compile_options(${name} PRIVATE -fno-rtti -ffp-contract=off)
    # Lets the linker drop single functions.
    target_compile_options(${name} PRIVATE -ffunction-sections)
  endif()
endfunction()

# woad_public_library(TARGET NAME FILE_NAME [SHARED] SOURCE...) makes the library that users know as
# woad::NAME.
function(woad_public_library target name file_name)
  add_library(${target} ${ARGN})
  add_library(woad::${name} ALIAS ${target})
  woad_warnings(${target})
  woad_position_independent(${target})
  target_compile_features(${target} INTERFACE cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} OUTPUT_NAME ${file_name} LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()
