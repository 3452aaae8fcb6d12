// The words of the JSON. web/test/types.test.js compares each list with the library's.

export type Format = "spirv" | "glsl" | "hlsl" | "hlsl-fxc" | "msl" | "wgsl" | "ir";

export type Stage =
  | "vertex" | "fragment" | "compute" | "tess_control" | "tess_evaluation" | "geometry" | "task"
  | "mesh" | "ray_generation" | "intersection" | "any_hit" | "closest_hit" | "miss" | "callable";

export type Feature =
  | "f16" | "clip_distances" | "dual_source_blending" | "subgroups" | "primitive_index"
  | "atomic_vec2u_min_max" | "subgroup_size_control" | "readonly_and_readwrite_storage_textures"
  | "packed_4x8_integer_dot_product" | "unrestricted_pointer_parameters"
  | "pointer_composite_access" | "uniform_buffer_standard_layout" | "subgroup_id"
  | "subgroup_uniformity" | "texture_and_sampler_let" | "texture_formats_tier1" | "linear_indexing"
  | "immediate_address_space" | "fragment_depth" | "swizzle_assignment" | "buffer_view";

export type Capability =
  | "compute_stage" | "float16" | "storage_buffers" | "buffer_views" | "storage_textures"
  | "texture_barriers" | "extended_storage_formats" | "multisampled_textures"
  | "cube_array_textures" | "packed_integers" | "atomic_vec2u_min_max" | "clip_distances"
  | "primitive_index" | "subgroups" | "subgroup_size_control" | "int8" | "int16" | "int64"
  | "float64" | "int64_atomics" | "float_atomics" | "float_atomic_min_max" | "float_controls"
  | "texel_buffers" | "input_attachments" | "array_1d_textures" | "multisampled_arrays"
  | "multisampled_storage_textures" | "cube_storage_textures" | "formatless_storage_textures"
  | "texture_atomics" | "integer_sampling" | "extended_sampling" | "min_level" | "gather_offsets"
  | "level_queries" | "sparse_residency" | "binding_arrays" | "unsized_binding_arrays"
  | "non_uniform_indexing" | "device_addresses" | "cooperative_matrices" | "cull_distances"
  | "point_coord" | "sample_position" | "helper_invocations" | "interpolation_functions" | "layers"
  | "viewports" | "multiview" | "device_groups" | "draw_bases" | "draw_index" | "barycentrics"
  | "stencil_export" | "shading_rates" | "fragment_density" | "fully_covered"
  | "post_depth_coverage" | "interlocks" | "transform_feedback" | "clocks" | "extended_subgroups"
  | "quad_control" | "compute_derivatives" | "geometry_stage" | "geometry_streams"
  | "tessellation_stages" | "mesh_stages" | "ray_queries" | "ray_stages" | "ray_position_fetch";

export type Workaround =
  | "scalar_min_max_clamp" | "direct_handles" | "matrices_by_pointer" | "switch_as_if"
  | "polyfill_normalized_packing" | "polyfill_packed_dots" | "polyfill_reflect"
  | "polyfill_negate_abs" | "f16_broadcast_as_f32" | "atomic_store_as_exchange"
  | "whole_bool_vector_stores";

export type InternalValueKind =
  | "num_workgroups" | "first_vertex" | "first_instance" | "min_depth" | "max_depth"
  | "buffer_bytes" | "texture_levels" | "texture_samples" | "buffer_offset" | "draw_index"
  | "view_index" | "sample_count" | "texture_size" | "min_level" | "max_level" | "sampler_modes";

export type Severity = "error" | "warning" | "info";

export type ScalarType =
  | "bool" | "i8" | "u8" | "i16" | "u16" | "i32" | "u32" | "i64" | "u64" | "f16" | "f32" | "f64";

export type TypeKind = "scalar" | "vector" | "matrix" | "array" | "struct" | "atomic" | "buffer";

export type ResourceKind =
  | "uniform_buffer" | "storage_buffer" | "sampler" | "comparison_sampler" | "texture"
  | "acceleration_structure";

export type Access = "read" | "write" | "read_write";

export type TextureKind =
  | "sampled" | "multisampled" | "depth" | "depth_multisampled" | "storage" | "external"
  | "storage_multisampled";

export type TextureDimension =
  | "1d" | "2d" | "2d_array" | "3d" | "cube" | "cube_array" | "1d_array" | "buffer" | "subpass";

export type TexelFormat =
  | "rgba8unorm" | "rgba8snorm" | "rgba8uint" | "rgba8sint" | "rgba16uint" | "rgba16sint"
  | "rgba16float" | "r32uint" | "r32sint" | "r32float" | "rg32uint" | "rg32sint" | "rg32float"
  | "rgba32uint" | "rgba32sint" | "rgba32float" | "bgra8unorm" | "rgba16unorm" | "rgba16snorm"
  | "rg8unorm" | "rg8snorm" | "rg8uint" | "rg8sint" | "rg16unorm" | "rg16snorm" | "rg16uint"
  | "rg16sint" | "rg16float" | "r8unorm" | "r8snorm" | "r8uint" | "r8sint" | "r16unorm"
  | "r16snorm" | "r16uint" | "r16sint" | "r16float" | "rgb10a2unorm" | "rgb10a2uint"
  | "rg11b10ufloat" | "r64uint" | "r64sint";

export type Builtin =
  | "vertex_index" | "instance_index" | "clip_distances" | "position" | "point_size"
  | "front_facing" | "frag_depth" | "primitive_index" | "sample_index" | "sample_mask"
  | "local_invocation_id" | "local_invocation_index" | "global_invocation_id"
  | "global_invocation_index" | "workgroup_id" | "workgroup_index" | "num_workgroups"
  | "subgroup_invocation_id" | "subgroup_size" | "subgroup_id" | "num_subgroups" | "cull_distances"
  | "point_coord" | "sample_position" | "layer" | "viewport_index" | "view_index" | "device_index"
  | "base_vertex" | "base_instance" | "draw_index" | "barycentric" | "barycentric_linear"
  | "stencil_reference" | "primitive_shading_rate" | "shading_rate" | "fragment_size"
  | "fragment_invocation_count" | "fully_covered" | "invocation_id" | "patch_vertices"
  | "tess_coord" | "tess_level_outer" | "tess_level_inner" | "point_indices" | "line_indices"
  | "triangle_indices" | "cull_primitive" | "launch_id" | "launch_size" | "world_ray_origin"
  | "world_ray_direction" | "object_ray_origin" | "object_ray_direction" | "ray_t_min"
  | "ray_t_max" | "ray_flags" | "ray_cull_mask" | "hit_instance_index"
  | "hit_instance_custom_index" | "hit_geometry_index" | "hit_kind" | "hit_vertex_positions"
  | "object_to_world" | "world_to_object";

export type Interpolation = "perspective" | "linear" | "flat";

export type Sampling = "center" | "centroid" | "sample" | "first" | "either";

export type ExecutionMode =
  | "early_fragment_tests" | "depth_unchanged" | "subgroup_uniform_control_flow"
  | "maximally_reconverges" | "post_depth_coverage" | "pixel_interlock_ordered"
  | "pixel_interlock_unordered" | "sample_interlock_ordered" | "sample_interlock_unordered"
  | "shading_rate_interlock_ordered" | "shading_rate_interlock_unordered" | "quad_derivatives"
  | "full_quads" | "derivative_group_quads" | "derivative_group_linear" | "denorm_preserve_16"
  | "denorm_preserve_32" | "denorm_preserve_64" | "denorm_flush_to_zero_16"
  | "denorm_flush_to_zero_32" | "denorm_flush_to_zero_64" | "signed_zero_inf_nan_preserve_16"
  | "signed_zero_inf_nan_preserve_32" | "signed_zero_inf_nan_preserve_64" | "round_to_even_16"
  | "round_to_even_32" | "round_to_even_64" | "round_to_zero_16" | "round_to_zero_32"
  | "round_to_zero_64" | "input_points" | "input_lines" | "input_lines_adjacency"
  | "input_triangles" | "input_triangles_adjacency" | "output_line_strip" | "output_triangle_strip"
  | "output_points" | "output_lines" | "output_triangles" | "triangles" | "quads" | "isolines"
  | "spacing_equal" | "spacing_fractional_even" | "spacing_fractional_odd" | "clockwise"
  | "counterclockwise" | "point_mode";

export type BindingRole =
  | "resource" | "immediate_data" | "internal_values" | "second_plane" | "plane_parameters"
  | "vertex_buffer";

export type BindingForm =
  | "as_declared" | "texture_2d" | "texture_2d_array" | "texel_rows" | "storage_buffer" | "words";

export type TextureUse =
  | "loaded" | "stored" | "sampled" | "compared" | "size_queried" | "levels_queried"
  | "samples_queried";

export type Qualifier =
  | "coherent" | "volatile" | "aliased" | "restrict" | "zero_initialized" | "combined_sampler"
  | "non_uniform";

export type PayloadSpace =
  | "task_payload" | "ray_payload" | "incoming_ray_payload" | "callable_data"
  | "incoming_callable_data" | "hit_attribute" | "shader_record";
