// The JSON of reflection and diagnostics. web/test/types.test.js compares it with the library's.
import type * as names from "./names.js";
import type { Binding, InternalValue } from "./options.js";

/** Positions count UTF-16 code units. Lines and columns start at 1. */
export interface Note {
  message: string;
  /** The `name` of the input, the path of a WESL module, or what SPIR-V's debug lines name. */
  file: string;
  line?: number;
  column?: number;
  offset?: number;
  length?: number;
}

export interface Diagnostic extends Note {
  severity: names.Severity;
  /** The name that a WGSL diagnostic filter would use. */
  rule: string | null;
  notes: Note[];
}

export interface TypeLayout {
  kind: names.TypeKind;
  name: string;
  size: number;
  align: number;
  scalar?: names.ScalarType;
  /** An index into `types`, as every `type` is. */
  element?: number;
  stride?: number;
  count?: number | null;
  members?: { name: string; type: number; offset: number }[];
}

export type TextureUse =
  | "loaded" | "stored" | "sampled" | "compared" | "size_queried" | "levels_queried"
  | "samples_queried";

export interface Resource extends Binding {
  name: string;
  kind: names.ResourceKind;
  access: names.Access | null;
  type?: number;
  min_binding_size?: number;
  texture?: names.TextureKind;
  dimension?: names.TextureDimension;
  sample_type?: names.ScalarType | null;
  format?: names.TexelFormat | null;
  uses?: TextureUse[];
  count?: number | null;
  count_override?: number | null;
  attachment_index?: number;
  qualifiers?: names.Qualifier[];
}

export interface StageVariable {
  name: string;
  type: number;
  location?: number;
  blend_src?: number | null;
  interpolation?: names.Interpolation | null;
  sampling?: names.Sampling | null;
  builtin?: names.Builtin;
  invariant?: boolean;
  arrayed?: boolean;
  per_patch?: boolean;
  per_primitive?: boolean;
  stream?: number;
  capture?: { buffer: number; offset: number; stride: number };
}

export interface TextureSamplerPair {
  texture: Binding;
  sampler: Binding;
}

export interface ImmediateData {
  name: string;
  type: number;
  size: number;
  used_bytes: { offset: number; size: number }[];
}

export interface EntryPoint {
  name: string;
  stage: names.Stage;
  workgroup_size?: [number, number, number];
  workgroup_size_overrides?: [number | null, number | null, number | null];
  workgroup_memory_bytes?: number | null;
  inputs: StageVariable[];
  outputs: StageVariable[];
  resources: Resource[];
  texture_sampler_pairs: TextureSamplerPair[];
  /** Indices into the module's `overrides`. */
  overrides: number[];
  immediate_data: ImmediateData | null;
  uses_fine_derivatives: boolean;
  modes?: names.ExecutionMode[];
  output_vertices?: number;
  output_primitives?: number;
  invocations?: number;
  payloads?: { name: string; space: names.AddressSpace; type: number }[];
}

export interface Override {
  name: string;
  id: number | null;
  type: names.ScalarType;
  has_default: boolean;
  default: number | boolean | null;
}

export interface OutputEntryPoint {
  source_name: string;
  output_name: string;
  stage: names.Stage;
  workgroup_size?: [number, number, number];
  workgroup_memory_bytes?: number;
  subgroup_size?: number | null;
}

export interface OutputBinding {
  role: names.BindingRole;
  source?: Binding;
  source_sampler?: Binding;
  output: Binding;
  output_name: string;
  argument_buffer?: number;
  split_from?: Binding;
  element?: number;
  form?: names.BindingForm;
}

/** The names and bindings that a writer chose for one output. */
export interface Translation<F extends names.Format = names.Format> {
  format: F;
  entry_points: OutputEntryPoint[];
  bindings: OutputBinding[];
  internal_values: InternalValue[];
  specialization_constants: { name: string; id: number }[];
  immediate_values: InternalValue[];
  extensions: string[];
  binds_by_name: boolean;
  least_version?: string;
  compiler_flags?: string[];
}

export interface Reflection {
  version: number;
  extensions: names.Feature[];
  capabilities: names.Capability[];
  entry_points: EntryPoint[];
  overrides: Override[];
  types: TypeLayout[];
  split_samplers: TextureSamplerPair[];
  /** Empty from `reflect`, since each output is its own translation. */
  translations: Translation[];
}
