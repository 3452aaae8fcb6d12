# woad_add_shaders(TARGET SOURCES FILE... [FORMAT NAME] [ENTRY_POINT NAME] [EMBED]
#                  [OUTPUT_DIR DIR] [OPTIONS FILE.json] [FLAGS FLAG...])
#
# Translates each source whenever TARGET is built. blur.wgsl becomes blur.spv, or with ENTRY_POINT
# blur.NAME.spv. With EMBED it becomes blur.spv.h, which TARGET can include and which defines the
# array blur_spv.
function(woad_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "FORMAT;ENTRY_POINT;OUTPUT_DIR;OPTIONS"
                        "SOURCES;FLAGS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "woad_add_shaders takes a target, then SOURCES and the shaders")
  endif()
  if(NOT arg_FORMAT)
    set(arg_FORMAT spirv)
  endif()
  if(NOT arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR ${target}-shaders)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIR BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

  string(REPLACE spirv spv extension ${arg_FORMAT})
  string(REPLACE hlsl-fxc fxc.hlsl extension ${extension})
  set(flags --format ${arg_FORMAT} ${arg_FLAGS})
  if(arg_ENTRY_POINT)
    string(PREPEND extension "${arg_ENTRY_POINT}.")
    list(APPEND flags --entry-point "${arg_ENTRY_POINT}")
  endif()
  if(arg_OPTIONS)
    cmake_path(ABSOLUTE_PATH arg_OPTIONS)
    list(APPEND flags --options "${arg_OPTIONS}")
  endif()

  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY stem)
    set(name "${stem}.${extension}")
    set(embed)
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${name}" array)
      set(embed --embed ${array})
      string(APPEND name .h)
    endif()
    set(output "${arg_OUTPUT_DIR}/${name}")
    get_source_file_property(taken "${output}" GENERATED)
    if(taken)
      message(FATAL_ERROR "Two shaders would both become ${output}")
    endif()
    add_custom_command(
      OUTPUT "${output}"
      COMMAND ${CMAKE_COMMAND} -E make_directory "${arg_OUTPUT_DIR}"
      COMMAND woad::command "${source}" ${flags} ${embed} -o "${output}"
      DEPENDS "${source}" ${arg_OPTIONS} $<TARGET_FILE:woad::command>
      COMMENT "Translating ${name}"
      VERBATIM)
    set_source_files_properties("${output}" PROPERTIES HEADER_FILE_ONLY ON)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
  if(arg_EMBED)
    target_include_directories(${target} PRIVATE "${arg_OUTPUT_DIR}")
  endif()
endfunction()
