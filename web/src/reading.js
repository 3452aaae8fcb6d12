// Turns a caller's source and options into the request that reads them. It shares nothing that the
// caller can change, since it may be sent again later.
import { withoutByteOrderMark } from "./diagnostics.js";
import { asBytes, expectObject, printJson } from "./json.js";

/** @import { Options } from "../types/api.js" */
/** @import { Sources } from "./diagnostics.js" */
/** @import { Request } from "./instance.js" */
/** @typedef {{ request: Request, sources: Sources }} Reading */
/** @typedef {(source: unknown, options: Options) => Reading} Reader */

/**
 * The options that the library parses.
 * @param {Options} options
 */
export function printOptions(options) {
  const ours = { name: undefined, modules: undefined, module_path: undefined };
  return printJson({ ...expectObject(options, "the options"), ...ours });
}

/**
 * @param {unknown} value
 * @param {string} what
 */
function expectString(value, what) {
  if (typeof value !== "string") throw new TypeError(`${what}: expected a string`);
  return value;
}

/** @param {Options} options */
const nameOf = (options) => expectString(options.name ?? "shader", "name");

/** @type {Reader} */
export function readingText(source, options) {
  const text = expectString(source, "the source");
  const json = printOptions(options);
  const name = nameOf(options);
  const pieces = [json, name, withoutByteOrderMark(text)];
  const isWesl = options.modules ?? options.module_path ?? options.definitions;
  if (isWesl === undefined && !/\.wesl$/i.test(name)) {
    return { request: { name: "read_wgsl", numbers: [0], pieces }, sources: { name, text } };
  }
  pieces.push(expectString(options.module_path ?? "package::main", "module_path"));
  const given = Object.entries(expectObject(options.modules ?? {}, "modules"));
  const modules = new Map(
    given.map(([path, module]) => [
      path,
      withoutByteOrderMark(expectString(module, `modules["${path}"]`)),
    ]),
  );
  return {
    request: { name: "read_wgsl", numbers: [1], pieces, modules },
    sources: { name, text, modules: new Map(given) },
  };
}

/** @type {Reader} */
export function readingSpirv(source, options) {
  const bytes = asBytes(source);
  if (!bytes) throw new TypeError("the source: expected the bytes of SPIR-V");
  const json = printOptions(options);
  const name = nameOf(options);
  return {
    request: { name: "read_spirv", pieces: [json, name, bytes.slice()] },
    sources: { name, text: undefined },
  };
}
