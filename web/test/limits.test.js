// No input breaks the instance.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "woad";
import { deepestShaders, firstError } from "./deepest.js";
import { DOUBLE, assemble, scratchFolder } from "./support.js";

const woad = await load();

test("the deepest WGSL fits the stack", () => {
  for (const source of deepestShaders(0)) assert.equal(firstError(woad, source), undefined);
  for (const source of deepestShaders(1)) assert.match(firstError(woad, source), /limit of/);
});

test("the deepest SPIR-V fits the stack", () => {
  const levels = Array.from({ length: 126 }, (_, i) => i);
  const path = join(scratchFolder(), "loops.spvasm");
  writeFileSync(
    path,
    `OpCapability Shader OpMemoryModel Logical GLSL450
     OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
     %void = OpTypeVoid %bool = OpTypeBool %f = OpTypeFunction %void %P = OpTypePointer Private %bool
     %p = OpVariable %P Private %main = OpFunction %void None %f %entry = OpLabel %c = OpLoad %bool %p
     ${levels.map((i) => `OpBranch %h${i} %h${i} = OpLabel OpLoopMerge %m${i} %k${i} None
        OpBranchConditional %c %b${i} %m${i} %b${i} = OpLabel`).join(" ")}
     ${levels.reverse().map((i) => `OpBranch %k${i} %k${i} = OpLabel OpBranch %h${i} %m${i} = OpLabel`).join(" ")}
     OpReturn OpFunctionEnd`,
  );
  assert.equal(firstError(woad, assemble(path)), undefined);
});

test("the deepest calls fit the stack of a run", () => {
  const calls = (depth) => {
    const functions = Array.from({ length: depth }, (_, i) => `fn f${i + 1}() { f${i}(); }`);
    const source = `@group(0) @binding(0) var<storage, read_write> o: u32; fn f0() { o = 7; }
      ${functions.join("")} @compute @workgroup_size(1) fn main() { f${depth}(); }`;
    return woad.read(source).module.run();
  };
  assert.deepEqual(calls(490).resources, { o: 7 });
  assert.match(calls(5000).diagnostics[0].message, /limit of 500/);
});

function inNode(flags, code) {
  const words = [...flags, "--input-type=module", "--eval", `import { load } from "woad"; ${code}`];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
}

test("after running out of memory, earlier modules still work", () => {
  const [refused, before, afterwards] = inNode(
    ["--wasm-max-mem-pages=320"],
    `const woad = await load();
     const { module } = woad.read(${JSON.stringify(DOUBLE)});
     const before = module.write({ format: "hlsl" });
     const refused = woad.translate("fn f() { var x = 1;" + "x += x;".repeat(500_000) + "}");
     console.log(JSON.stringify([refused, before, module.write({ format: "hlsl" })]));`,
  );
  assert.equal(refused.diagnostics[0].message, "out of memory");
  assert.equal(before.outputs.length, 1);
  assert.deepEqual(afterwards, before);
});

test("nothing needs freeing", () => {
  const instances = inNode(
    ["--wasm-max-mem-pages=320", "--expose-gc"],
    `let instances = 0;
     WebAssembly.Instance = class extends WebAssembly.Instance {
       constructor(...given) { super(...given); ++instances; }
     };
     const woad = await load();
     for (let i = 0; i < 3000; ++i) {
       woad.translate(${JSON.stringify(DOUBLE)});
       woad.read(${JSON.stringify(DOUBLE)});
       if (i % 50 === 0) { gc(); await new Promise((resolve) => setTimeout(resolve)); }
     }
     console.log(instances);`,
  );
  assert.equal(instances, 1);
});

test("hash seeds come from the system's random numbers", async (t) => {
  const random = t.mock.method(crypto, "getRandomValues");
  const fresh = await import("woad/wgsl-to-glsl");
  await fresh.translate(DOUBLE);
  assert.equal(random.mock.callCount(), 1);
});

test("a shader that is cut short anywhere is refused or read", () => {
  const [{ code }] = woad.translate(DOUBLE).outputs;
  const text = readFileSync(join(process.env.WOAD_ROOT, "expectations/textured_quad.wgsl"), "utf8");
  for (const whole of [new Uint8Array(code.buffer), text]) {
    for (let size = 0; size < whole.length; ++size) {
      const { module, diagnostics } = woad.read(whole.slice(0, size));
      assert.ok(module !== null || diagnostics.length > 0);
    }
  }
});
