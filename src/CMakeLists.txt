find_package(FastFloat REQUIRED)
find_package(SPIRV-Headers REQUIRED)
find_package(nlohmann_json REQUIRED)

# A folder may include only the folders that it links to here, and theirs.
woad_component(base FastFloat::fast_float)
woad_component(ir woad_base)
woad_component(raise woad_ir)
woad_component(text woad_ir)
woad_component(interpreter woad_ir)
woad_component(api woad_interpreter nlohmann_json::nlohmann_json)

# A reader or writer, which the API offers if `option` is on.
function(woad_optional_component option folder)
  set_property(SOURCE api/read.cc api/targets.cc APPEND PROPERTY COMPILE_DEFINITIONS
               ${option}=$<BOOL:${${option}}>)
  if(NOT ${option})
    return()
  endif()
  woad_component(${folder} ${ARGN})
  string(REPLACE "/" "_" name "woad_${folder}")
  target_link_libraries(woad_api PUBLIC ${name})
endfunction()

file(GLOB_RECURSE optional_components CONFIGURE_DEPENDS component.cmake)
foreach(component IN LISTS optional_components)
  include(${component})
endforeach()

set_property(SOURCE api/build.cc APPEND PROPERTY COMPILE_DEFINITIONS WOAD_VERSION="${PROJECT_VERSION}")

# A release build optimizes for size, but for the files where translation spends its time. Profile
# real shaders before adding one: the smallest build has little room. See scripts/check-size.
woad_optimize_for_speed(interpreter "*")
woad_optimize_for_speed(api output_budget)
woad_optimize_for_speed(base arena concat id_table source)
woad_optimize_for_speed(glsl linked_names print_calls print_declarations print_expressions
  reserved_words spellings)
woad_optimize_for_speed(glsl/raise builtins combined_samplers held_loads indices instructions
  large_zeros loop_headers relaxed_precision textures)
woad_optimize_for_speed(hlsl cbuffer_layout print_expressions print_module print_signature
  print_types reserved_words signature spellings)
woad_optimize_for_speed(hlsl/raise buffer_address builtins control_hints instructions
  storage_buffers)
woad_optimize_for_speed(ir builder fold uniformity module number overloads scalar_math specialize static_uses
  texture_call types uniformity_graph usage walk)
woad_optimize_for_speed(msl global_uses layout print_entry_point print_expressions print_module
  reserved_words slots spellings)
woad_optimize_for_speed(msl/raise builtins instructions memory)
woad_optimize_for_speed(raise bindings clone_function demote_to_helper guards index_formulas
  index_sets inout_parameters level_sizes loop_shapes merge_returns operation_rules outline
  overwritten_memory passes ranges retyping slot_table switch_continues unread_stores value_numbers)
woad_optimize_for_speed(spirv/reader arithmetic body calls composites decode decorations definitions
  flow_graph function_state instructions memory narrow_variables read scan simplify_steps
  structurize types values variables)
woad_optimize_for_speed(spirv/writer declarations function_printer instruction_printer layouts
  words)
woad_optimize_for_speed(text buffer c_like_declarations c_like_printer inlining names printer)
woad_optimize_for_speed(wgsl/reader declaration_order lexer link_modules literal module_tree parse_declarations
  parse_expressions parse_imports parse_statements parser predeclared read resolve_assignments resolve_expressions
  resolve_operators resolve_statements resolve_swizzles resolve_calls resolve_constructors resolve_types resolve_variables symbols)
woad_optimize_for_speed(wgsl/writer names print_expression print_module print_statement print_type
  write)
woad_optimize_for_speed(wgsl/writer/raise behaviors local_variables runtime_expressions static_uses
  uniformity_filters)

# Users link one library that holds every component.
get_property(components GLOBAL PROPERTY WOAD_COMPONENTS)
list(TRANSFORM components REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
woad_public_library(woad_library woad woad ${objects})
add_dependencies(woad_library ${components})

# A package has a shared library beside the static one. On Windows the two would need their own
# objects, and share a file name.
if(BUILD_SHARED_LIBS)
  add_library(woad_shared INTERFACE)
  add_library(woad::shared ALIAS woad_shared)
  target_link_libraries(woad_shared INTERFACE woad_library)
  set_target_properties(woad_shared PROPERTIES EXPORT_NAME shared)
elseif(WOAD_INSTALL AND UNIX AND NOT EMSCRIPTEN)
  woad_public_library(woad_shared shared woad SHARED ${objects})
  add_dependencies(woad_shared ${components})
endif()

if(WOAD_TOOLS)
  find_package(Threads REQUIRED)
  find_package(SPIRV-Tools REQUIRED)
  find_package(SPIRV-Tools-opt REQUIRED)
  find_package(glslang REQUIRED)
  woad_public_library(woad_tools tools woad-tools tools/glslang.cc tools/spirv_tools.cc)
  target_include_directories(woad_tools PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(woad_tools PRIVATE glslang::glslang
    glslang::glslang-default-resource-limits
    $<IF:$<TARGET_EXISTS:SPIRV-Tools-static>,SPIRV-Tools-static,SPIRV-Tools>)
else()
  woad_public_library(woad_tools tools woad-tools tools/absent.cc)
endif()

if(WOAD_TOOLS AND WOAD_GLSL_READER)
  target_sources(woad_tools PRIVATE tools/glsl_reader/includer.cc tools/glsl_reader/messages.cc
                 tools/glsl_reader/read.cc)
  target_link_libraries(woad_tools PRIVATE glslang::SPIRV PUBLIC woad_library)
  if(NOT MSVC)
    # glslang is built without type information, so its classes can be derived from only so.
    target_compile_options(woad_tools PRIVATE -fno-rtti)
  endif()
else()
  target_sources(woad_tools PRIVATE tools/glsl_reader/absent.cc)
endif()
