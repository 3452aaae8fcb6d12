import assert from "node:assert/strict";
import { it } from "node:test";
import { withUser } from "./user.mjs";

const TWO_KERNELS = `
override scale: u32 = 11;
@id(7) override flip = false;
@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
var<workgroup> shared_word: u32;
@compute @workgroup_size(1) fn first() { data[data[0]] = select(scale, 99u, flip) + shared_word; }
@compute @workgroup_size(1) fn second() { data[1] = 2222; }`;

withUser("controls", (user) => {
  it("refuses what a version lacks, and translates in one that has it", async () => {
    await user.write(TWO_KERNELS);
    assert.match(await user.text("#problems"), /compute/);
    await user.choose("Version", "4.50");
    assert.match(await user.copyOutput(), /^#version 450/m);
    await user.choose("Version", "Vulkan");
    assert.match(await user.copyOutput(), /set = 0/);
    await user.target("HLSL");
    assert.match(await user.copyOutput(), /space0/);
    await user.choose("Version", "Model 5.0");
    assert.doesNotMatch(await user.copyOutput(), /space0/);
    await user.target("GLSL");
    assert.equal(await user.menu("Version").inputValue(), "vulkan");
    await user.choose("Version", "ES 3.10");
  });

  it("translates all entry points, or one", async () => {
    assert.match(await user.copyOutput(), /^\/\/ first \(compute\)\n[^]*\n\/\/ second \(compute\)\n/);
    await user.choose("Entry point", "second (compute)");
    assert.match(await user.copyOutput(), /^#version[^]*2222u/);
    assert.equal(await user.text("#buffers dd"), "[0, 2222, 0, 0]");
    await user.choose("Entry point", "first (compute)");
    assert.doesNotMatch(await user.copyOutput(), /2222u/);
  });

  it("sets overrides, by name and by id", async () => {
    assert.equal(await user.text("#buffers dd"), "[11, 0, 0, 0]");
    await user.fill("scale", "345");
    assert.match(await user.copyOutput(), /345u/);
    assert.equal(await user.text("#buffers dd"), "[345, 0, 0, 0]");
    await user.fill("scale", "-1");
    assert.match(await user.text("#problems"), /scale/);
    await user.fill("scale", "");
    await user.choose("flip", "true");
    assert.equal(await user.text("#buffers dd"), "[99, 0, 0, 0]");
  });

  it("has every check on until one is turned off", async () => {
    const guarded = await user.copyOutput();
    assert.match(guarded, /min\(/);
    assert.match(guarded, /shared_word = 0u/);
    await user.page.getByText("Checks: all on").click();
    await user.control("Bounds of storage buffers").uncheck();
    await user.control("Zero workgroup memory").uncheck();
    await user.settle();
    assert.doesNotMatch(await user.copyOutput(), /min\(|shared_word = 0u/);
    assert.equal(await user.text("#checks-summary"), "Checks: 2 off");
  });

  it("offers WESL's conditions, and those that they uncover", async () => {
    await user.target("WGSL");
    await user.write("@if(OUTER) fn f() { @if(INNER) storageBarrier(); }");
    assert.equal(await user.text("#problem-count"), "2 errors");
    await user.choose("Language", "WESL");
    assert.deepEqual(await user.texts("#conditions label"), ["OUTER"]);
    await user.control("OUTER").check();
    await user.settle();
    assert.doesNotMatch(await user.copyOutput(), /storageBarrier/);
    await user.control("INNER").check();
    await user.settle();
    assert.match(await user.copyOutput(), /storageBarrier/);
  });

  it("reads wgpu's dialect on request", async () => {
    await user.choose("Language", "WGSL");
    await user.write("@compute @workgroup_size(1) fn main() { let wide: i64 = 1; }");
    await user.target("SPIR-V");
    assert.equal(await user.text("#problem-count"), "1 error");
    await user.choose("Language", "wgpu's WGSL");
    assert.equal(await user.text("#problem-count"), "No problems");
  });
});
