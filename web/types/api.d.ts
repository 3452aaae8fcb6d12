// What the entry points share.
import type { Format } from "./names.js";
import type { JsonReadOptions, Overrides, WriteOptions } from "./options.js";
import type { Diagnostic, Reflection, Translation } from "./reflection.js";

export type * from "./names.js";
export type * from "./options.js";
export type * from "./reflection.js";

export type Bytes = ArrayBuffer | ArrayBufferView;

/** Text is WESL if `modules`, `module_path` or `definitions` is given, or `name` ends in `.wesl`. */
export interface ReadOptions extends JsonReadOptions {
  /** The file name in diagnostics and debug information. */
  name?: string;
  /** The text of each module that WESL may import, by a path such as `package::lights`. */
  modules?: Readonly<Record<string, string>>;
  /** The shader's own path, for `super`. By default, `package::main`. */
  module_path?: string;
}

export interface Options<F extends Format = Format> extends ReadOptions, WriteOptions<F> {}

export interface Output<F extends Format = Format> extends Translation<F> {
  code: F extends "spirv" ? Uint32Array<ArrayBuffer> : string;
}

export interface WriteResult<F extends Format = Format> {
  /** One for each entry point in GLSL, HLSL and MSL, and otherwise one. None after an error. */
  outputs: Output<F>[];
  diagnostics: Diagnostic[];
}

export interface ReadResult<M> {
  /** Null if the shader is refused. */
  module: M | null;
  diagnostics: Diagnostic[];
}

/** A shader that has passed every check. It writes the formats `All`, and by default `Usual`. */
export interface WritableModule<All extends Format, Usual extends All> {
  write<F extends All = Usual>(options?: WriteOptions<F>): WriteResult<F>;
  reflect(): Reflection;
}

/** An entry point once it is loaded. Nothing here waits. */
export interface Compiler<Source, All extends Format, Usual extends All, M> {
  read(source: Source, options?: ReadOptions): ReadResult<M>;
  translate<F extends All = Usual>(source: Source, options?: Options<F>): WriteResult<F>;
}

/**
 * Contents in the shape of a WGSL type, as the JSON of `woad run`. Results give a float that is not
 * finite as a string, and an integer of more than 53 bits as a bigint.
 */
export type Value =
  | number | bigint | "inf" | "-inf" | "nan"
  | readonly Value[]
  | { readonly [member: string]: Value };

type AddressMode = "clamp-to-edge" | "repeat" | "mirror-repeat";
type FilterMode = "nearest" | "linear";

/** WebGPU's GPUSamplerDescriptor, without anisotropy. */
export interface Sampler {
  addressModeU?: AddressMode;
  addressModeV?: AddressMode;
  addressModeW?: AddressMode;
  magFilter?: FilterMode;
  minFilter?: FilterMode;
  mipmapFilter?: FilterMode;
  lodMinClamp?: number;
  lodMaxClamp?: number;
  compare?:
    "never" | "less" | "equal" | "less-equal" | "greater" | "not-equal" | "greater-equal" | "always";
}

export interface RunOptions {
  /** Needed if there are several compute entry points. */
  entry_point?: string;
  overrides?: Overrides;
  /** The number of workgroups. Each is 1 if left out. */
  dispatch?: readonly number[];
  /** Buffers, textures and immediate data, by name or by `GROUP,BINDING`. None is changed. */
  resources?: Readonly<Record<string, Value | Bytes>>;
  samplers?: Readonly<Record<string, Sampler>>;
  subgroup_size?: number;
  step_limit?: number;
  memory_limit?: number;
  find_races?: boolean;
}

export interface RunResult {
  /** Whether every invocation ran to its end. A race or a stray index does not stop the run. */
  finished: boolean;
  /** If it finished, each writable resource by name: as bytes if it was given so. */
  resources: Record<string, Value | Uint8Array<ArrayBuffer>>;
  diagnostics: Diagnostic[];
}
