// The methods of a module that need the interpreter.
import { outOfMemory, parseDiagnostics } from "./diagnostics.js";
import { asBytes, expectObject, parseValue, printJson } from "./json.js";
import { packSampler } from "./sampler.js";

/** @import * as api from "../types/api.js" */
/** @import { Loaded } from "./entry-point.js" */
/** @import { Request } from "./instance.js" */

const LARGEST_U32 = 2 ** 32 - 1;
const NOT_GIVEN = -1;

/**
 * @param {number} value
 * @param {string} what
 * @param {number} largest
 */
function expectCount(value, what, largest = LARGEST_U32) {
  if (Number.isInteger(value) && value >= 0 && value <= largest) return value;
  throw new TypeError(`${what}: expected a whole number from 0 to ${largest}`);
}

/** @type {(value: number | undefined, what: string, largest?: number) => number} */
const optionalCount = (value, what, largest) =>
  value === undefined ? NOT_GIVEN : expectCount(value, what, largest);

/**
 * @param {api.RunOptions} options
 * @returns {Request}
 */
function runRequest(options) {
  const {
    entry_point, overrides, dispatch = [], resources = {}, samplers = {}, find_races = true,
    subgroup_size, step_limit, memory_limit, ...unknown
  } = expectObject(options, "the options");
  const [unknownKey] = Object.keys(unknown);
  if (unknownKey !== undefined) throw new TypeError(`the options: unknown key '${unknownKey}'`);
  if (typeof find_races !== "boolean") throw new TypeError("find_races: expected true or false");
  if (!Array.isArray(dispatch) || dispatch.length > 3) {
    throw new TypeError("dispatch: expected an array of up to three numbers");
  }
  const given = Object.entries(expectObject(resources, "resources"));
  const givenSamplers = Object.entries(expectObject(samplers, "samplers"));
  return {
    name: "run",
    numbers: [
      given.length + givenSamplers.length,
      Number(find_races),
      ...[0, 1, 2].map((i) => expectCount(dispatch[i] ?? 1, `dispatch[${i}]`)),
      optionalCount(subgroup_size, "subgroup_size"),
      optionalCount(step_limit, "step_limit", Number.MAX_SAFE_INTEGER),
      optionalCount(memory_limit, "memory_limit", Number.MAX_SAFE_INTEGER),
    ],
    pieces: [
      printJson({ entry_point, overrides }),
      ...given.flatMap(([name, contents]) => {
        const bytes = asBytes(contents);
        return bytes ? [name, "bytes", bytes] : [name, "json", printJson(contents)];
      }),
      ...givenSamplers.flatMap(([name, sampler]) => [name, "sampler", packSampler(name, sampler)]),
    ],
  };
}

/**
 * @param {Loaded} loaded
 * @param {api.RunOptions} options
 * @returns {api.RunResult}
 */
function run({ runtime, shader, sources }, options) {
  const { value, replies } = runtime.call(shader, runRequest(options));
  const resources = [];
  for (let i = 1; i < replies.length; i += 2) {
    const contents = replies[i + 1];
    resources.push([replies[i], typeof contents === "string" ? parseValue(contents) : contents]);
  }
  return {
    finished: value !== 0,
    resources: Object.fromEntries(resources),
    diagnostics: parseDiagnostics(replies[0], sources),
  };
}

/** @param {Loaded} loaded */
export function runMethods(loaded) {
  const { runtime } = loaded;
  return {
    run: (/** @type {api.RunOptions} */ options = {}) =>
      runtime.attempt(
        () => run(loaded, options),
        () => ({ finished: false, resources: {}, diagnostics: outOfMemory(loaded.sources.name) }),
      ),
    encode: (/** @type {number} */ type, /** @type {api.Value} */ value) =>
      runtime.attempt(() => {
        const numbers = [expectCount(type, "the type")];
        const request = { name: "encode", numbers, pieces: [printJson(value)] };
        const [bytes] = runtime.call(loaded.shader, request).replies;
        return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
      }),
  };
}
