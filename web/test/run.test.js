import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "woad";
import { DOUBLE, messages } from "./support.js";

const woad = await load();
const run = (source, options) => woad.read(source).module.run(options);

test("a buffer comes back in the form that it was given", () => {
  const numbers = Uint32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
  const doubled = numbers.map((number) => 2 * number);
  assert.deepEqual(run(DOUBLE, { dispatch: [2], resources: { numbers: [...numbers] } }), {
    finished: true,
    resources: { numbers: [...doubled] },
    diagnostics: [],
  });
  const { resources } = run(DOUBLE, { dispatch: [2], resources: { "0,0": numbers } });
  assert.deepEqual(new Uint32Array(resources.numbers.buffer), doubled);
  assert.equal(numbers[0], 1);
});

test("every float survives the trip", () => {
  const source = `@group(0) @binding(0) var<storage, read_write> v: vec4f;
    @compute @workgroup_size(1) fn main() { v = v.wzyx; }`;
  const { resources } = run(source, { resources: { v: [-0, Infinity, NaN, 2 ** 70] } });
  assert.deepEqual([Math.fround(resources.v[0]), ...resources.v.slice(1)], [2 ** 70, "nan", "inf", -0]);
});

test("a race is reported with both places", () => {
  const source = DOUBLE.replace("numbers[id.x] *= 2", "numbers[0] = id.x");
  const [race] = run(source, { resources: { numbers: [0] } }).diagnostics;
  assert.match(race.message, /^data race/);
  assert.deepEqual([race.line, race.notes[0].line], [3, 3]);
});

test("an endless kernel stops at the step limit", () => {
  const source = DOUBLE.replace("numbers[id.x] *= 2;", "while numbers[0] == 0 {}");
  const result = run(source, { resources: { numbers: [0] }, step_limit: 1000 });
  assert.equal(result.finished, false);
  assert.match(messages(result)[0], /step/);
});

test("a kernel samples a texture", () => {
  const source = `@group(0) @binding(0) var<storage, read_write> red: f32;
    @group(0) @binding(1) var image: texture_2d<f32>;
    @group(0) @binding(2) var blend: sampler;
    @compute @workgroup_size(1) fn main() { red = textureSampleLevel(image, blend, vec2f(1, 0), 0).r; }`;
  const resources = { image: { size: [2, 1], texels: [[2, 0, 0, 0], [4, 0, 0, 0]] } };
  const red = (blend) => run(source, { resources, samplers: { blend } }).resources.red;
  assert.equal(red({}), 4);
  assert.equal(red({ addressModeU: "repeat" }), 2);
  assert.equal(red({ addressModeU: "repeat", magFilter: "linear" }), 3);
  assert.throws(() => red({ magFilter: "cubic" }), /'cubic' is not one of nearest, linear/);
  assert.throws(() => run(source, { samplers: { image: {} } }), /'image': it is no sampler/);
});

test("encode lays a value out as the shader expects", () => {
  const { module } = woad.read(`struct Light { power: u32, at: vec2u }
    @group(0) @binding(0) var<uniform> light: Light;
    @compute @workgroup_size(1) fn main() { _ = light; }`);
  const bytes = module.encode(module.reflect().entry_points[0].resources[0].type, { power: 1, at: [2, 3] });
  assert.deepEqual([...new Uint32Array(bytes.buffer)], [1, 0, 2, 3]);
});

test("a wrong resource is named", () => {
  assert.throws(() => run(DOUBLE, { resources: { digits: [] } }), /'digits': 'main' uses no such resource/);
  assert.throws(() => run(DOUBLE, { dispatch: [-1] }), /dispatch\[0\]/);
});
