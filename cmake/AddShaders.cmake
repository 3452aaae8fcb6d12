set(WOAD_HOST_COMMAND "" CACHE STRING
    "The woad that woad_add_shaders runs in place of woad::command, as when cross-compiling")

# Sets `program` to the woad that runs at build time, and `launcher` to the emulator that it needs.
function(_woad_choose_command program launcher)
  set(${launcher} "" PARENT_SCOPE)
  if(WOAD_HOST_COMMAND)
    find_program(woad_host_program "${WOAD_HOST_COMMAND}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(NOT woad_host_program)
      message(FATAL_ERROR "WOAD_HOST_COMMAND is '${WOAD_HOST_COMMAND}', which is not a program")
    endif()
    set(${program} "${woad_host_program}" PARENT_SCOPE)
    return()
  endif()
  if(NOT TARGET woad::command)
    message(FATAL_ERROR "woad was built without its command: set WOAD_HOST_COMMAND to a woad")
  endif()
  set(${program} $<TARGET_FILE:woad::command> PARENT_SCOPE)
  get_target_property(imported woad::command IMPORTED)
  if(CMAKE_CROSSCOMPILING AND NOT imported)
    if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
      message(FATAL_ERROR "When cross-compiling, set WOAD_HOST_COMMAND to a woad that runs here")
    endif()
    set(${launcher} "${CMAKE_CROSSCOMPILING_EMULATOR}" PARENT_SCOPE)
  endif()
endfunction()

# The property WOAD_FORMATS lists the rows of src/api/targets.cc, as NAME:EXTENSION:UNIT. An installed
# woad has no such file, and its woadConfig.cmake sets the property.
function(_woad_read_formats)
  cmake_path(SET table NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/api/targets.cc")
  if(NOT EXISTS "${table}")
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
  set(row [[^.*{"([^"]+)", "\.([^"]+)", k[A-Za-z]+, (k[A-Za-z]+)}.*$]])
  file(STRINGS "${table}" rows REGEX "${row}")
  list(TRANSFORM rows REPLACE "${row}" [[\1:\2:\3]])
  set_property(GLOBAL PROPERTY WOAD_FORMATS ${rows})
endfunction()
_woad_read_formats()

# Sets `extension`, without its dot, and `unit`, an enumerator of FormatInfo::Unit.
function(_woad_describe_format format extension unit)
  get_property(rows GLOBAL PROPERTY WOAD_FORMATS)
  if(NOT ";${rows};spvasm:spvasm:kAllEntryPoints" MATCHES ";${format}:([^:]+):([A-Za-z]+)")
    message(FATAL_ERROR "woad has no format '${format}'")
  endif()
  set(${extension} ${CMAKE_MATCH_1} PARENT_SCOPE)
  set(${unit} ${CMAKE_MATCH_2} PARENT_SCOPE)
endfunction()

# These two take `target`, `program`, `launcher`, `flags` and `arg_*` from woad_add_shaders.

# Adds the rule for one output. `variant` and `entry_point` may be "-".
function(_woad_translate source stem format variant entry_point)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/TranslateShader.cmake")
  _woad_describe_format(${format} extension unit)
  list(APPEND flags --format ${format})
  string(REGEX MATCH "^[^:]+" variant_name "${variant}")
  set(parts ${variant_name} ${entry_point} ${arg_STAGE} ${extension})
  list(REMOVE_ITEM parts -)
  list(JOIN parts . name)
  string(PREPEND name "${stem}.")
  if(NOT variant STREQUAL "-")
    list(APPEND flags --variant "${variant}")
  endif()
  if(NOT entry_point STREQUAL "-")
    list(APPEND flags --entry-point "${entry_point}")
  endif()
  set(code "${arg_OUTPUT_DIR}/${name}")
  if(arg_EMBED)
    string(MAKE_C_IDENTIFIER "${name}" array)
    list(APPEND flags --embed ${array})
    string(APPEND code .h)
  endif()
  _woad_claim("${code}" scratch)
  set(outputs "${code}")
  set(record)
  if(unit STREQUAL "kEntryPoint" AND NOT arg_EMBED AND entry_point STREQUAL "-")
    # Only woad can tell which files there will be, so the rule's output is a list of them.
    set(record "${scratch}.txt")
    set(outputs "${record}")
  endif()
  list(APPEND flags --depfile "${scratch}.d" --depfile-target "${outputs}")
  set(reflection)
  if(arg_REFLECT)
    set(reflection "${arg_OUTPUT_DIR}/${name}.json")
    list(APPEND outputs "${reflection}")
  endif()
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND ${CMAKE_COMMAND} "-DCODE=${code}" "-DRECORD=${record}" "-DDEPFILE=${scratch}.d"
            "-DREFLECTION=${reflection}" -P "${script}" -- ${launcher} "${program}" "${source}" ${flags}
    DEPENDS "${source}" ${arg_OPTIONS} "${program}" "${script}"
    DEPFILE "${scratch}.d"
    COMMENT "Translating ${name}"
    VERBATIM)
  set_source_files_properties(${outputs} PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(${target} PRIVATE ${outputs})
endfunction()

# Adds the rule for the host header of a source and all its variants.
function(_woad_add_host_header source stem)
  set(header "${arg_OUTPUT_DIR}/${stem}.h")
  _woad_claim("${header}" scratch)
  foreach(variant IN LISTS arg_VARIANTS)
    list(APPEND flags --variant "${variant}")
  endforeach()
  # Translating gives each target's bindings. An entry point that was not asked for may be refused.
  list(JOIN arg_FORMAT , formats)
  if(arg_ENTRY_POINT)
    set(formats none)
  endif()
  add_custom_command(
    OUTPUT "${header}"
    COMMAND ${CMAKE_COMMAND} -E make_directory "${arg_OUTPUT_DIR}"
    COMMAND ${launcher} "${program}" "${source}" ${flags} --format ${formats} --output-dir "${scratch}"
            --host-header "${header}" --depfile "${scratch}.d" --depfile-target "${header}"
    DEPENDS "${source}" ${arg_OPTIONS} "${program}"
    DEPFILE "${scratch}.d"
    COMMENT "Describing ${stem} for the host"
    VERBATIM)
  target_sources(${target} PRIVATE "${header}")
endfunction()

# Refuses a second rule for `output`, and sets `scratch` to a stem for the rule's own files.
function(_woad_claim output scratch)
  get_property(taken GLOBAL PROPERTY WOAD_SHADER_OUTPUTS)
  if(output IN_LIST taken)
    message(FATAL_ERROR "Two shaders would both become ${output}")
  endif()
  set_property(GLOBAL APPEND PROPERTY WOAD_SHADER_OUTPUTS "${output}")
  string(SHA1 key "${output}")
  set(${scratch} "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/woad/${key}" PARENT_SCOPE)
endfunction()

# woad_add_shaders(TARGET SOURCES FILE... [FORMAT NAME...] [ENTRY_POINT NAME...] [STAGE NAME]
#                  [DEFINITIONS NAME[=VALUE]...] [VARIANTS NAME:DEFINITIONS...] [ROOT DIR]
#                  [PACKAGES NAME=DIR...] [INCLUDE_DIRS DIR...] [EMBED] [REFLECT] [HOST_HEADER]
#                  [OUTPUT_DIR DIR] [OPTIONS FILE.json] [FLAGS FLAG...])
#
# Translates each source whenever TARGET is built. docs/building.md gives the names of the outputs.
function(woad_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED;REFLECT;HOST_HEADER" "STAGE;ROOT;OUTPUT_DIR;OPTIONS"
    "SOURCES;FORMAT;ENTRY_POINT;DEFINITIONS;VARIANTS;PACKAGES;INCLUDE_DIRS;FLAGS")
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
  _woad_choose_command(program launcher)

  set(flags ${arg_FLAGS})
  if(arg_STAGE)
    list(APPEND flags --stage "${arg_STAGE}")
  endif()
  if(arg_OPTIONS)
    cmake_path(ABSOLUTE_PATH arg_OPTIONS)
    list(APPEND flags --options "${arg_OPTIONS}")
  endif()
  if(arg_ROOT)
    cmake_path(ABSOLUTE_PATH arg_ROOT)
    list(APPEND flags --root "${arg_ROOT}")
  endif()
  foreach(definition IN LISTS arg_DEFINITIONS)
    list(APPEND flags --define "${definition}")
  endforeach()
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND flags --include-dir "${folder}")
  endforeach()
  foreach(package IN LISTS arg_PACKAGES)
    if(NOT package MATCHES "^([^=]+)=(.+)$")
      message(FATAL_ERROR "PACKAGES takes NAME=DIR, not '${package}'")
    endif()
    cmake_path(ABSOLUTE_PATH CMAKE_MATCH_2 OUTPUT_VARIABLE folder)
    list(APPEND flags --package "${CMAKE_MATCH_1}=${folder}")
  endforeach()

  # A list cannot hold just one empty item, so "-" stands for none.
  set(variants -)
  if(DEFINED arg_VARIANTS)
    set(variants ${arg_VARIANTS})
  endif()
  set(entry_points -)
  if(DEFINED arg_ENTRY_POINT)
    set(entry_points ${arg_ENTRY_POINT})
  endif()
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY stem)
    # As the command names them: the stages of GLSL share a stem.
    if(source MATCHES "\\.(vert|tes[ce]|geom|frag|comp|task|mesh|r(gen|int|ahit|chit|miss|call))$")
      cmake_path(GET source FILENAME stem)
    endif()
    foreach(format IN LISTS arg_FORMAT)
      foreach(variant IN LISTS variants)
        foreach(entry_point IN LISTS entry_points)
          _woad_translate("${source}" "${stem}" ${format} "${variant}" "${entry_point}")
        endforeach()
      endforeach()
    endforeach()
    if(arg_HOST_HEADER)
      _woad_add_host_header("${source}" "${stem}")
    endif()
  endforeach()
  get_target_property(type ${target} TYPE)
  if((arg_EMBED OR arg_HOST_HEADER) AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${arg_OUTPUT_DIR}")
  endif()
endfunction()
