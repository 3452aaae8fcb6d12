import { makeEntryPoint } from "./entry-point.js";
import { readingSpirv } from "./reading.js";

/** @type {typeof import("../types/spirv-to-wgsl.js")} */
const entryPoint = makeEntryPoint({
  wasm: new URL("./spirv-to-wgsl.wasm", import.meta.url),
  reader: readingSpirv,
  onlyFormat: "wgsl",
  methods: () => ({}),
});

export const { load, read, translate } = entryPoint;
