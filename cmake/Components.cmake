# Gives a target the project's warnings and include paths.
function(woad_target_defaults target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                           $<$<BOOL:${WOAD_WERROR}>:-Werror>)
  endif()
endfunction()

# woad_component(FOLDER DEPENDENCY...) makes the sources under src/FOLDER a library, named after the
# folder: wgsl/reader becomes woad_wgsl_reader.
function(woad_component folder)
  string(REPLACE "/" "_" name "woad_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cc)
  if(NOT sources)
    add_library(${name} INTERFACE)
    return()
  endif()
  add_library(${name} STATIC ${sources})
  woad_target_defaults(${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(NOT MSVC)
    # Constant evaluation must round each step, on every machine.
    target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off)
  endif()
endfunction()
