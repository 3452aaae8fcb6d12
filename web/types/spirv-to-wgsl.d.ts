import type * as api from "./api.js";

export type * from "./api.js";

export type Module = api.WritableModule<"wgsl", "wgsl">;
export type Woad = api.Compiler<api.Bytes, "wgsl", "wgsl", Module>;

export function load(): Promise<Woad>;
export function read(source: api.Bytes, options?: api.ReadOptions): Promise<api.ReadResult<Module>>;
export function translate(
  source: api.Bytes,
  options?: api.Options<"wgsl">,
): Promise<api.WriteResult<"wgsl">>;
