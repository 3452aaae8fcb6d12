import assert from "node:assert/strict";
import { it } from "node:test";
import { withUser } from "./user.mjs";

withUser("runs", (user) => {
  it("shows the buffers that a kernel leaves", async () => {
    await user.choose("Examples", "A compute shader");
    assert.deepEqual(await user.texts("#buffers > *"), ["sums", "[3, 4, 8, 9, 14, 23, 25, 31]"]);
    await user.write('{"numbers": [1, 1, 1, 1, 1, 1, 1, 100]}', "Inputs");
    assert.equal(await user.text("#buffers dd"), "[1, 2, 3, 4, 5, 6, 7, 107]");
    assert.equal(await user.text("#run-status"), "Ran with no errors");
  });

  it("says what is wrong with the inputs", async () => {
    for (const [inputs, problem] of [
      ['{"numbers": [1, 2', /error: the inputs are not JSON/],
      ["[]", /error: the inputs must be an object/],
      ['{"numbers": [1.5]}', /error: .*numbers/],
      ['{"numbres": [1]}', /warning: the inputs give 'numbres'/],
    ]) {
      await user.write(inputs, "Inputs");
      assert.match(await user.text("#problems"), problem);
    }
  });

  it("marks both accesses of a race, until it is mended", async () => {
    await user.choose("Examples", "A data race");
    assert.match(await user.text("#problems"), /^15:\d+\s*error: data race[^]*13:\d+\s*note: invocation/);
    assert.equal(await user.page.locator("#source .cm-line:has(.cm-lintRange)").count(), 2);
    assert.equal(await user.text("#run-status"), "Ran, with errors");
    await user.clickLine("source", "// workgroupBarrier");
    await user.page.keyboard.press("ControlOrMeta+/");
    await user.settle();
    assert.equal(await user.text("#problem-count"), "No problems");
    assert.equal(await user.text("#buffers dd"), "[20, 30, 40, 10]");
  });

  it("starts what has no input at zero", async () => {
    await user.drop(
      "zeros.wgsl",
      `struct List { length: u32, items: array<f32> }
      @group(0) @binding(0) var<storage, read_write> list: List;
      @group(0) @binding(1) var<storage, read_write> count: atomic<u32>;
      @group(0) @binding(2) var<uniform> turn: mat2x2f;
      @group(0) @binding(3) var image: texture_2d<f32>;
      @compute @workgroup_size(1) fn main() {
        list.length = arrayLength(&list.items);
        list.items[0] = -turn[1].y;
        atomicAdd(&count, textureDimensions(image).x);
      }`,
    );
    assert.deepEqual(await user.texts("#buffers dd"), [`{ length: 16, items: [-0${", 0".repeat(15)}] }`, "4"]);
  });

  it("keeps every bit of a 64-bit integer", async () => {
    await user.choose("Language", "wgpu's WGSL");
    await user.write(`@group(0) @binding(0) var<storage, read_write> wide: u64;
      @compute @workgroup_size(1) fn main() { wide += 2; }`);
    await user.write('{"wide": 9007199254740993}', "Inputs");
    assert.equal(await user.text("#buffers dd"), "9007199254740995");
  });

  it("goes on translating during a run that would take hours, and abandons it", async () => {
    await user.drop("long.wgsl", "@group(0) @binding(0) var<storage, read_write> n: atomic<u32>;\n" +
      "@compute @workgroup_size(1) fn main() { atomicAdd(&n, 1); }");
    for (const axis of "xy") await user.control(`Workgroups in ${axis}`).fill("65535");
    await user.page.getByRole("radio", { name: "MSL" }).check();
    await user.see("#output", "atomic_fetch_add_explicit");
    assert.equal(await user.text("#run-status"), "Running…");
    for (const axis of "xy") await user.control(`Workgroups in ${axis}`).fill("2");
    await user.settle();
    assert.equal(await user.text("#buffers dd"), "4");
  });
});
