import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { load, read, translate } from "woad";
import * as spirvToWgsl from "woad/spirv-to-wgsl";
import * as wgslToGlsl from "woad/wgsl-to-glsl";
import { DOUBLE, FORMATS, messages } from "./support.js";

const woad = await load();
const [{ code: spirv }] = woad.translate(DOUBLE).outputs;

test("a string is WGSL", async () => {
  const { outputs, diagnostics } = await translate(DOUBLE, { format: "glsl" });
  assert.deepEqual(diagnostics, []);
  assert.match(outputs[0].code, /^#version 310 es\n/);
  assert.deepEqual(outputs[0].entry_points[0].workgroup_size, [4, 1, 1]);
});

test("bytes are SPIR-V, in a buffer or any view of one", () => {
  assert.equal(spirv[0], 0x07230203);
  const shifted = new Uint8Array(spirv.byteLength + 1);
  shifted.set(new Uint8Array(spirv.buffer), 1);
  for (const bytes of [spirv, spirv.buffer, shifted.subarray(1), Buffer.from(spirv.buffer)]) {
    assert.match(woad.translate(bytes, { format: "wgsl" }).outputs[0].code, /@compute/);
  }
});

test("a module is read once and written many times", async () => {
  const { module } = await read(DOUBLE);
  for (const format of FORMATS) {
    assert.deepEqual(module.write({ format }), woad.translate(DOUBLE, { format }));
  }
  assert.equal(module.reflect().entry_points[0].resources[0].name, "numbers");
});

test("the options of one call do not reach the next", () => {
  const code = (options) => woad.translate(DOUBLE, { format: "glsl", ...options }).outputs[0].code;
  assert.doesNotMatch(code({ bounds_checks: { storage_buffers: false } }), /min\(/);
  assert.match(code({}), /min\(/);
});

test("WESL imports modules and takes conditions", () => {
  const main = `import package::sizes::size;
    @compute @workgroup_size(size) fn main() {}`;
  const modules = { "package::sizes": "@if(wide) const size = 64; @else const size = 2;" };
  const size = (wide) =>
    woad.read(main, { modules, definitions: { wide } }).module.reflect().entry_points[0].workgroup_size[0];
  assert.deepEqual([size(true), size(false)], [64, 2]);
  const [error] = woad.read(main, { modules: { "package::sizes": "/*😀*/const size = x;" } }).diagnostics;
  assert.deepEqual([error.file, error.column], ["package::sizes", 20]);
});

test("positions count UTF-16 code units", () => {
  for (const start of ["", "\uFEFF", "// é影😀\r\n\t", "/*\uD800*/"]) {
    const source = `${start}/* 😀é */ const a = 𐰀b;`;
    const { outputs, diagnostics } = woad.translate(source, { name: "my shader.wgsl" });
    const [{ file, line, column, offset, length, severity }] = diagnostics;
    assert.deepEqual([outputs, file, severity], [[], "my shader.wgsl", "error"]);
    assert.equal(source.slice(offset, offset + length), "𐰀b");
    assert.equal(source.replace("\uFEFF", "").split("\n")[line - 1].slice(column - 1), "𐰀b;");
  }
});

test("a file gives the same code however it was saved", () => {
  const saved = `\uFEFF${DOUBLE.replaceAll("\n", "\r\n").replaceAll(" ", "\t")}`;
  assert.deepEqual(woad.translate(saved).outputs[0].code, spirv);
});

test("a refused shader gives diagnostics, and a wrong call throws", async () => {
  assert.match(messages(woad.translate(new Uint8Array(7)))[0], /SPIR-V/);
  assert.equal(woad.read("fn").module, null);
  assert.throws(() => woad.translate(DOUBLE, { fromat: "glsl" }), /did you mean 'format'/);
  assert.throws(() => woad.translate(DOUBLE, { format: "cg" }), TypeError);
  await assert.rejects(translate(42), TypeError);
  assert.deepEqual(woad.translate(DOUBLE).outputs[0].code, spirv);
});

test("each small entry point does its one job", async () => {
  const glsl = { version: 320 };
  assert.deepEqual(await wgslToGlsl.translate(DOUBLE, { glsl }), woad.translate(DOUBLE, { format: "glsl", glsl }));
  assert.deepEqual(await spirvToWgsl.translate(spirv), woad.translate(spirv, { format: "wgsl" }));
  await assert.rejects(wgslToGlsl.translate(DOUBLE, { format: "hlsl" }), /writes only "glsl"/);
  await assert.rejects(spirvToWgsl.translate(DOUBLE), /bytes of SPIR-V/);
});

test("it works in a worker", async () => {
  const worker = new Worker(
    `const { parentPort, workerData } = require("node:worker_threads");
     import("woad").then((woad) => woad.translate(workerData)).then((result) => parentPort.postMessage(result));`,
    { eval: true, workerData: DOUBLE },
  );
  const [{ outputs }] = await once(worker, "message");
  assert.deepEqual(outputs[0].code, spirv);
});
