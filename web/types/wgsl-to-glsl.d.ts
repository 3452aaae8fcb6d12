import type * as api from "./api.js";

export type * from "./api.js";

export type Module = api.WritableModule<"glsl", "glsl">;
export type Woad = api.Compiler<string, "glsl", "glsl", Module>;

export function load(): Promise<Woad>;
export function read(source: string, options?: api.ReadOptions): Promise<api.ReadResult<Module>>;
export function translate(
  source: string,
  options?: api.Options<"glsl">,
): Promise<api.WriteResult<"glsl">>;
