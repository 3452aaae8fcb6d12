import { makeEntryPoint } from "./entry-point.js";
import { readingText } from "./reading.js";

/** @type {typeof import("../types/wgsl-to-glsl.js")} */
const entryPoint = makeEntryPoint({
  wasm: new URL("./wgsl-to-glsl.wasm", import.meta.url),
  reader: readingText,
  onlyFormat: "glsl",
  methods: () => ({}),
});

export const { load, read, translate } = entryPoint;
