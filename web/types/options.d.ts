// The options of `woad --options`. web/test/types.test.js compares them with the parser.
import type * as names from "./names.js";

export interface Binding {
  group: number;
  binding: number;
}

export interface BindingMove {
  from: Binding;
  to: Binding;
}

/** A value that the host writes for the shader. One that describes a resource names it. */
export interface InternalValue {
  kind: names.InternalValueKind;
  offset: number;
  resource?: Binding;
}

/** Each can only be lowered. */
export interface Limits {
  input_bytes?: number;
  expression_depth?: number;
  statement_depth?: number;
  type_depth?: number;
  struct_members?: number;
  function_parameters?: number;
  case_selectors?: number;
  constructor_arguments?: number;
  value_bytes?: number;
  evaluation_steps?: number;
  spirv_id_bound?: number;
  output_instructions?: number;
  output_bytes?: number;
  diagnostics?: number;
  modules?: number;
}

export interface JsonReadOptions {
  /** What WGSL may use. By default, all. */
  features?: readonly names.Feature[];
  wgsl_dialect?: "standard" | "wgpu";
  /** Where the sampler half of each SPIR-V combined image-sampler goes. */
  sampler_mapping?: readonly BindingMove[];
  /** A module that needs one of these is refused. */
  withheld_capabilities?: readonly names.Capability[];
  /** WESL's conditions. */
  definitions?: Readonly<Record<string, boolean | string>>;
  limits?: Limits;
}

/** Turn one off only where the driver promises the same check. */
export interface BoundsChecks {
  uniform_buffers?: boolean;
  storage_buffers?: boolean;
  textures?: boolean;
  variables?: boolean;
}

export interface PulledVertexBuffer {
  binding: Binding;
  stride: number;
  per_instance?: boolean;
  /** Each format is a GPUVertexFormat. */
  attributes: readonly { location: number; offset: number; format: string }[];
}

export interface PipelineOptions {
  bindings?: readonly BindingMove[];
  internal_buffer?: Binding | null;
  immediate_buffer?: Binding | null;
  add_first_vertex?: boolean;
  add_first_instance?: boolean;
  clamp_frag_depth?: boolean;
  array_lengths_from_uniform?: boolean;
  texture_levels_from_uniform?: boolean;
  multi_planar_textures?: readonly {
    texture: Binding;
    second_plane: Binding;
    parameters: Binding;
  }[];
  bgra_vertex_locations?: readonly number[];
  swizzle_bgra_storage?: boolean;
  fragment_input_locations?: readonly number[] | null;
  vertex_pulling?: readonly PulledVertexBuffer[];
  emit_point_size?: boolean;
  immediate_values?: readonly InternalValue[];
  array_length_buffers?: readonly Binding[];
  unchecked_resources?: readonly Binding[];
  pixel_center_location?: number | null;
}

export interface SpirvOptions {
  version?: names.SpirvVersion;
  keep_overrides?: boolean;
  demote_to_helper_invocation?: boolean;
  zero_initialize_workgroup_memory?: boolean;
  vulkan_memory_model?: boolean;
  integer_dot_product?: boolean;
  storage_input_output_16?: boolean;
  maximal_reconvergence?: boolean;
  subgroup_uniform_control_flow?: boolean;
}

export interface GlslOptions {
  /** 300 (WebGL 2), 310 or 320 for GLSL ES; 330, or 400 to 460, for desktop GLSL. */
  version?: number;
  /** Without a version, GLSL 4.60 rather than GLSL ES 3.10. */
  desktop?: boolean;
  vulkan?: boolean;
  convert_coordinates?: boolean;
  flip_y?: boolean;
  remap_depth?: boolean;
  first_vertex?: boolean;
  pack_bindings?: boolean;
}

export interface HlslOptions {
  shader_model?: names.ShaderModel;
  version?: names.HlslVersion;
  pack_bindings?: boolean;
  pair_samplers?: boolean;
  dynamic_offsets?: readonly Binding[];
}

export interface MslOptions {
  version?: names.MslVersion;
  argument_buffers?: readonly number[];
}

export interface WgslOptions {
  minify?: boolean;
  allow_non_uniform_derivatives?: boolean;
  texel_formats?: readonly { binding?: Binding | null; format: string }[];
  binding_array_sizes?: readonly { binding: Binding; count: number }[];
}

/** Each key is an override's name, or its id in decimal. */
export type Overrides = Readonly<Record<string, number | boolean>>;

export interface WriteOptions<F extends names.Format = names.Format> {
  format?: F;
  /** By default, every entry point. */
  entry_point?: string;
  stage?: names.Stage;
  overrides?: Overrides;
  bounds_checks?: BoundsChecks;
  zero_workgroup_memory?: boolean;
  allow_unchecked_memory?: boolean;
  rename_all?: boolean;
  rename_entry_point?: string;
  /** Adds `#line` to GLSL, HLSL and MSL, and lines and names to SPIR-V. */
  debug_info?: boolean;
  workarounds?: readonly names.Workaround[];
  limits?: Limits;
  pipeline?: PipelineOptions;
  spirv?: SpirvOptions;
  glsl?: GlslOptions;
  hlsl?: HlslOptions;
  msl?: MslOptions;
  wgsl?: WgslOptions;
}
