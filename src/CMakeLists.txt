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

# Code that a usual translation runs little or not at all.
woad_optimize_for_size(
  api/c_api.cc api/json*.cc api/overrides.cc api/reflect*.cc api/render.cc base/parse_float.cc
  ir/sampler_pairs.cc ir/parse*.cc ir/print.cc ir/text_scanner.cc ir/uniformity_report.cc
  ir/validate.cc raise/buffer_views.cc raise/external_textures.cc raise/*pulling.cc
  raise/wide_strides.cc raise/named_workarounds.cc raise/switches_as_ifs.cc raise/internal_values.cc
  raise/unchecked_resources.cc api/texture_uses.cc
  raise/double_polyfills.cc raise/subgroup_polyfills.cc spirv/reader/cooperative_matrices.cc
  raise/uniform_loads.cc raise/uniform_parts.cc raise/repair_uniformity.cc
  hlsl/raise/clip_distances.cc hlsl/raise/fxc_barriers.cc raise/open_overrides.cc
  wgsl/reader/parse_imports.cc wgsl/reader/parse_conditions.cc wgsl/reader/module_tree.cc
  wgsl/reader/link_modules.cc wgsl/reader/explain.cc wgsl/writer/raise/blend_sources.cc wgsl/writer/raise/immediate_arrays.cc
  wgsl/writer/raise/non_finite_overrides.cc api/link*.cc interpreter/setup.cc raise/polyfills.cc
  raise/zero_workgroup_memory.cc raise/loop_versioning.cc raise/row_reader.cc raise/merge_returns.cc
  raise/demote_to_helper.cc raise/discarded_loops.cc raise/terminate.cc raise/retyping.cc
  raise/bindings.cc raise/preserve_padding.cc glsl/raise/padding.cc glsl/raise/zero_values.cc
  hlsl/raise/fxc_*.cc hlsl/raise/shared_registers.cc spirv/reader/atomics.cc
  spirv/reader/subgroups.cc wgsl/reader/overload_text.cc wgsl/writer/sample_positions.cc
  wgsl/writer/raise/shared_accesses.cc raise/subnormal_factors.cc raise/queries_from_uniform.cc
  raise/gather_footprint.cc raise/direct_variable_access.cc spirv/writer/specialization_constants.cc
  base/suggest.cc api/sizing_overrides.cc api/view_sizes.cc wgsl/reader/foreign_names.cc
  wgsl/reader/wgpu_*.cc
  glsl/raise/nested_arrays.cc hlsl/raise/dynamic_offsets.cc hlsl/raise/dependence.cc)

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
