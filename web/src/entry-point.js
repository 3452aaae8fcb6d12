// What every entry point exports.
import { outOfMemory, parseDiagnostics } from "./diagnostics.js";
import { expectObject } from "./json.js";
import { printOptions } from "./reading.js";
import { Runtime, Shader } from "./runtime.js";

/** @import * as api from "../types/api.js" */
/** @import { Sources } from "./diagnostics.js" */
/** @import { Reader } from "./reading.js" */
/** @typedef {{ runtime: Runtime, shader: Shader, sources: Sources }} Loaded */
/**
 * @template Methods
 * @typedef {object} Description
 * @property {URL} wasm
 * @property {Reader} reader
 * @property {api.Format} [onlyFormat]
 * @property {(loaded: Loaded) => Methods} methods What a module has beyond `write` and `reflect`.
 */

/** @param {URL} url */
async function compile(url) {
  if (url.protocol === "file:") {
    // Bundlers do not follow a name in a variable.
    const name = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return WebAssembly.compile(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`woad cannot load ${url}: status ${response.status}`);
  // Streaming needs a media type that not every server sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {api.Options} options
 * @param {api.Format | undefined} onlyFormat
 */
function printWriteOptions(options, onlyFormat) {
  const { format = onlyFormat } = expectObject(options, "the options");
  if (onlyFormat && format !== onlyFormat) {
    throw new TypeError(`format: this entry point writes only "${onlyFormat}"`);
  }
  return printOptions({ ...options, format });
}

/**
 * @param {Loaded} loaded
 * @param {string} options
 * @returns {api.WriteResult<any>}
 */
function write({ runtime, shader, sources }, options) {
  const { replies } = runtime.call(shader, { name: "write", pieces: [options] });
  const [diagnostics, json, ...codes] = replies;
  /** @type {api.Translation[]} */
  const translations = JSON.parse(String(json)).translations;
  return {
    outputs: codes.map((code, i) => ({
      code: typeof code === "string" ? code : new Uint32Array(code.buffer),
      ...translations[i],
    })),
    diagnostics: parseDiagnostics(diagnostics, sources),
  };
}

/**
 * @template Methods
 * @param {Runtime} runtime
 * @param {Description<Methods>} description
 */
function makeCompiler(runtime, { reader, onlyFormat, methods }) {
  /** @type {(source: unknown, options: api.Options) => Loaded} */
  const prepare = (source, options) => {
    const { request, sources } = reader(source, options);
    return { runtime, shader: new Shader(request), sources };
  };
  /** @param {Loaded} loaded */
  const read = ({ shader, sources }) => parseDiagnostics(runtime.read(shader).replies[0], sources);
  /** @type {(loaded: Loaded, action: () => api.WriteResult<any>) => api.WriteResult<any>} */
  const attemptWriting = ({ sources }, action) =>
    runtime.attempt(action, () => ({ outputs: [], diagnostics: outOfMemory(sources.name) }));

  /** @param {Loaded} loaded */
  function makeModule(loaded) {
    runtime.freeWith(loaded.shader, loaded);
    return {
      ...methods(loaded),
      write: (/** @type {api.WriteOptions} */ options = {}) =>
        attemptWriting(loaded, () => write(loaded, printWriteOptions(options, onlyFormat))),
      /** @returns {api.Reflection} */
      reflect: () =>
        runtime.attempt(() =>
          JSON.parse(String(runtime.call(loaded.shader, { name: "reflect" }).replies[0])),
        ),
    };
  }

  return {
    read(/** @type {unknown} */ source, /** @type {api.ReadOptions} */ options = {}) {
      const loaded = prepare(source, options);
      return runtime.attempt(
        () => {
          const diagnostics = read(loaded);
          return { module: loaded.shader.handle === 0 ? null : makeModule(loaded), diagnostics };
        },
        () => ({ module: null, diagnostics: outOfMemory(loaded.sources.name) }),
      );
    },
    translate(/** @type {unknown} */ source, /** @type {api.Options} */ options = {}) {
      const json = printWriteOptions(options, onlyFormat);
      const loaded = prepare(source, options);
      return attemptWriting(loaded, () => {
        const diagnostics = read(loaded);
        if (loaded.shader.handle === 0) return { outputs: [], diagnostics };
        try {
          const written = write(loaded, json);
          return { outputs: written.outputs, diagnostics: diagnostics.concat(written.diagnostics) };
        } finally {
          runtime.free(loaded.shader);
        }
      });
    },
  };
}

/**
 * @template Methods
 * @param {Description<Methods>} description
 */
export function makeEntryPoint(description) {
  /** @typedef {ReturnType<typeof makeCompiler<Methods>>} Compiler */
  /** @type {Promise<Compiler> | undefined} */
  let loading;
  const load = () =>
    (loading ??= compile(description.wasm)
      .then((compiled) => makeCompiler(new Runtime(compiled), description))
      .catch((error) => {
        // The network may be back by the next call.
        loading = undefined;
        throw error;
      }));
  return {
    load,
    read: async (/** @type {Parameters<Compiler["read"]>} */ ...given) =>
      (await load()).read(...given),
    translate: async (/** @type {Parameters<Compiler["translate"]>} */ ...given) =>
      (await load()).translate(...given),
  };
}
