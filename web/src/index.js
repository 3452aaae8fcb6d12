import { makeEntryPoint } from "./entry-point.js";
import { readingSpirv, readingText } from "./reading.js";
import { runMethods } from "./run.js";

/** @type {typeof import("../types/index.js")} */
const entryPoint = makeEntryPoint({
  wasm: new URL("./index.wasm", import.meta.url),
  reader: (source, options) =>
    (typeof source === "string" ? readingText : readingSpirv)(source, options),
  methods: runMethods,
});

export const { load, read, translate } = entryPoint;
