// node bench.js WOAD_BENCH SHADER... prints a table of times. scripts/bench-web runs it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createServer } from "vite";
import { launchChromium } from "./test/chromium.js";

const ROUNDS = 7;
const MOST_TIMES_NATIVE = 2;
// WebAssembly keeps its pages between calls, so the native allocator must too.
const env = { GLIBC_TUNABLES: "glibc.malloc.trim_threshold=1000000000:glibc.malloc.mmap_threshold=30000000" };

/**
 * Microseconds for one call. Node and the page both run this, so it may use nothing outside itself.
 * @param {{ entry: string, source: string | number[], action: string }} job
 * @returns {Promise<number>}
 */
async function time({ entry, source, action }) {
  const woad = await (await import(entry)).load();
  const input = typeof source === "string" ? source : Uint8Array.from(source);
  /** @type {{ device?: GPUDevice }} */ const kept = /** @type {object} */ (globalThis);
  if (action === "createShaderModule") kept.device ??= await (await navigator.gpu.requestAdapter())?.requestDevice();
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < 100; ++calls) {
    if (action === "createShaderModule") {
      // Chromium caches modules by their text, and makes them in another process.
      await kept.device?.createShaderModule({ code: `${source}\n// ${Math.random()}` }).getCompilationInfo();
    } else if (woad.translate(input, { format: action }).outputs.length === 0) {
      throw new Error("the shader is refused");
    }
  }
  return (1000 * (performance.now() - start)) / calls;
}

const [bench, ...paths] = process.argv.slice(2);
const server = await (await createServer({ configFile: false, logLevel: "error" })).listen();
const browser = await launchChromium();
const page = await browser.newPage();
const entry = "/node_modules/woad/src/index.js";
await page.goto(new URL(entry, server.resolvedUrls?.local[0]).href);

/** @type {Record<string, Record<string, number>>} */
const rows = {};
for (const path of paths) {
  const isText = path.endsWith(".wgsl");
  const source = isText ? readFileSync(path, "utf8") : [...readFileSync(path)];
  const action = isText ? "glsl" : "wgsl";
  const turns = {
    native: async () => Number(execFileSync(bench, [path, action, "40"], { env })),
    Node: () => time({ entry: "woad", source, action }),
    Chromium: () => page.evaluate(time, { entry, source, action }),
    ...(isText && { createShaderModule: () => page.evaluate(time, { entry, source, action: "createShaderModule" }) }),
  };
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round < ROUNDS; ++round) {
    for (const [name, turn] of Object.entries(turns)) (times[name] ??= []).push(await turn());
  }
  const medians = Object.entries(times).map(([name, all]) => [name, Math.round(all.sort((a, b) => a - b)[ROUNDS >> 1])]);
  const row = (rows[basename(path)] = Object.fromEntries(medians));
  row["× native"] = Number((Math.max(row.Node, row.Chromium) / row.native).toFixed(2));
  if (row["× native"] > MOST_TIMES_NATIVE) process.exitCode = 1;
}
console.log("Microseconds from WGSL to GLSL, and from SPIR-V to WGSL:");
console.table(rows);
await Promise.all([browser.close(), server.close()]);
