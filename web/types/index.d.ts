import type * as api from "./api.js";

export type * from "./api.js";

/** A string is WGSL or WESL, and bytes are SPIR-V. */
export type Source = string | api.Bytes;

export interface Module extends api.WritableModule<api.Format, "spirv"> {
  /** Runs a compute shader on the CPU. */
  run(options?: api.RunOptions): api.RunResult;
  /** Lays `value` out as the type at this index of the reflection's `types`. */
  encode(type: number, value: api.Value): Uint8Array<ArrayBuffer>;
}

export type Woad = api.Compiler<Source, api.Format, "spirv", Module>;

export function load(): Promise<Woad>;
export function read(source: Source, options?: api.ReadOptions): Promise<api.ReadResult<Module>>;
export function translate<F extends api.Format = "spirv">(
  source: Source,
  options?: api.Options<F>,
): Promise<api.WriteResult<F>>;
