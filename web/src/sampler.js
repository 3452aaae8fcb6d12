// A sampler's descriptor, as the floats that binding/run.cc reads.
import { expectObject } from "./json.js";

// Each is in the order of its enumeration in woad/run.h.
const ADDRESS_MODES = ["clamp-to-edge", "repeat", "mirror-repeat"];
const FILTERS = ["nearest", "linear"];
const COMPARISONS = [
  "never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always",
];

/**
 * @param {string} name
 * @param {import("../types/api.js").Sampler} sampler
 */
export function packSampler(name, sampler) {
  const what = `the sampler '${name}'`;
  const {
    addressModeU, addressModeV, addressModeW, magFilter, minFilter, mipmapFilter,
    lodMinClamp = 0, lodMaxClamp = 32, compare, ...unknown
  } = expectObject(sampler, what);
  const [unknownKey] = Object.keys(unknown);
  if (unknownKey !== undefined) throw new TypeError(`${what}: unknown key '${unknownKey}'`);
  if (!(lodMinClamp >= 0 && lodMinClamp <= lodMaxClamp)) {
    throw new TypeError(`${what}: lodMinClamp must be from 0 to lodMaxClamp`);
  }
  /** @type {(choices: string[], word: string | undefined) => number} */
  const choose = (choices, word = choices[0]) => {
    if (choices.includes(word)) return choices.indexOf(word);
    throw new TypeError(`${what}: '${word}' is not one of ${choices.join(", ")}`);
  };
  const floats = Float32Array.of(
    ...[addressModeU, addressModeV, addressModeW].map((mode) => choose(ADDRESS_MODES, mode)),
    ...[magFilter, minFilter, mipmapFilter].map((filter) => choose(FILTERS, filter)),
    lodMinClamp,
    lodMaxClamp,
    compare === undefined ? -1 : choose(COMPARISONS, compare),
  );
  return new Uint8Array(floats.buffer);
}
