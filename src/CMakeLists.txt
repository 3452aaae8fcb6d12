find_package(FastFloat REQUIRED)
find_package(SPIRV-Headers REQUIRED)
find_package(nlohmann_json REQUIRED)

# A folder may include only the folders that it links to here, and theirs.
woad_component(base FastFloat::fast_float)
woad_component(ir woad_base)
woad_component(raise woad_ir)
woad_component(text woad_ir)
woad_component(interpreter woad_ir)
woad_component(api woad_interpreter woad_text nlohmann_json::nlohmann_json)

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
woad_optimize_for_speed(base arena concat id_table source)
woad_optimize_for_speed(hlsl/raise buffer_address storage_buffers)
woad_optimize_for_speed(ir builder fold module number overloads scalar_math specialize static_uses
  texture_call types uniformity uniformity_graph usage walk)
woad_optimize_for_speed(raise operation_rules outline ranges value_numbers)
woad_optimize_for_speed(spirv/reader arithmetic composites decode decorations memory scan values)
woad_optimize_for_speed(text buffer)
woad_optimize_for_speed(wgsl/reader declaration_order lexer literal module_tree parse_declarations
  parse_expressions parse_statements parser predeclared read resolve_assignments resolve_expressions
  resolve_operators resolve_statements resolve_types resolve_variables symbols)

# These gain almost as much from -O2, which makes a quarter less code.
woad_optimize(-O2 api entry_points json json_options json_output json_writer output_budget reflect
  write)
woad_optimize(-O2 glsl linked_names print_calls print_declarations print_expressions
  print_interface reserved_words spellings write)
woad_optimize(-O2 glsl/raise binding_numbers builtins combined_samplers held_loads indices
  instructions large_zeros loop_headers padding relaxed_precision textures)
woad_optimize(-O2 hlsl cbuffer_layout print_expressions print_module print_signature print_types
  reserved_words signature spellings write)
woad_optimize(-O2 hlsl/raise builtins instructions relaxed_precision)
woad_optimize(-O2 msl global_uses layout print_entry_point print_expressions print_module
  reserved_words slots spellings write)
woad_optimize(-O2 msl/raise builtins instructions memory)
woad_optimize(-O2 raise bindings bounds_checks clone_function demote_to_helper entry_point_io guards
  index_formulas index_sets inout_parameters level_sizes loop_shapes merge_returns
  overwritten_memory passes queries_from_uniform retyping slot_table stage_variables
  terminate texture_kinds unread_stores)
woad_optimize(-O2 spirv/reader body builtins calls constants definitions entry_points
  execution_modes flow_graph function_state handles hints images instructions interface layout
  narrow_variables read simplify_steps structurize types variables varyings)
woad_optimize(-O2 spirv/writer declarations function_printer instruction_printer sections words)
woad_optimize(-O2 spirv/writer/raise native_operations)
woad_optimize(-O2 text c_like_declarations c_like_printer inlining names printer)
woad_optimize(-O2 wgsl/reader link_modules parse_imports resolve_calls resolve_constructors
  resolve_swizzles)
woad_optimize(-O2 wgsl/writer names print_expression print_module print_statement print_type write)
woad_optimize(-O2 wgsl/writer/raise behaviors local_variables runtime_expressions static_uses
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
