import assert from "node:assert/strict";
import { it } from "node:test";
import { withUser, woad } from "./user.mjs";

const KERNEL = `@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
@compute @workgroup_size(1)
fn main() {
  let first = data[0] + 1234;

  data[first % 2] = first * 4321;
}`;

withUser("editing", (user) => {
  it("translates as one types", async () => {
    await user.choose("Version", "ES 3.10");
    await user.write(KERNEL);
    await user.clickLine("source", "1234");
    await user.page.keyboard.press("End");
    await user.page.keyboard.press("ArrowLeft");
    await user.page.keyboard.type(" + 7000");
    await user.settle();
    const typed = KERNEL.replace("1234", "1234 + 7000");
    assert.equal(await user.copyOutput(), woad.translate(typed, { format: "glsl" }).outputs[0].code);
  });

  it("shows every target as the package writes it", async () => {
    await user.write(KERNEL);
    for (const [target, format] of Object.entries({ HLSL: "hlsl", MSL: "msl", WGSL: "wgsl", IR: "ir" })) {
      await user.target(target);
      assert.equal(await user.copyOutput(), woad.translate(KERNEL, { format }).outputs[0].code);
    }
    await user.target("Reflection");
    assert.deepEqual(JSON.parse(await user.copyOutput()), woad.read(KERNEL).module.reflect());
    await user.choose("Translation", "MSL");
    const [{ format, bindings }] = JSON.parse(await user.copyOutput()).translations;
    assert.deepEqual([format, bindings[0].output_name], ["msl", "data"]);
  });

  it("shows the lines that a chosen line became, and the other way round", async () => {
    for (const target of ["GLSL", "HLSL", "MSL"]) {
      await user.target(target);
      await user.clickLine("source", "4321");
      await user.see("#output .chosen", "4321");
      assert.doesNotMatch((await user.texts("#output .chosen")).join(), /1234/);
      await user.clickLine("output", "1234");
      await user.see("#source .chosen", "1234");
      assert.deepEqual(await user.texts("#source .chosen"), ["  let first = data[0] + 1234;"]);
    }
    await user.target("SPIR-V");
    await user.clickLine("source", "4321");
    await user.see("#output .chosen", "OpIMul");
    const chosen = (await user.texts("#output .chosen")).join();
    assert.match(chosen, /OpStore/);
    assert.doesNotMatch(chosen, /OpIAdd/);
  });

  it("finds lines after a line break that only WGSL knows, and in a second entry point", async () => {
    await user.target("GLSL");
    await user.write(`/* \u2028 \f */\n${KERNEL}\n@compute @workgroup_size(1) fn other() {\n  data[3] = 555;\n}`);
    for (const number of ["555", "4321"]) {
      await user.clickLine("source", number);
      await user.see("#output .chosen", number);
      assert.equal((await user.texts("#output .chosen")).length, 1);
    }
  });

  it("marks an error where it is, after characters of any width", async () => {
    await user.write(KERNEL);
    await user.write("/* é😀 */ const a = missing + 1;");
    assert.deepEqual(await user.texts("#source .cm-lintRange-error"), ["missing"]);
    assert.equal(await user.text("#problem-count"), "1 error");
    assert.match(await user.text("#output-note"), /Out of date/);
    assert.ok(await user.page.locator("#copy").isDisabled());
    await user.press("1:20");
    await user.page.keyboard.type("2");
    await user.settle();
    assert.equal(await user.source(), "/* é😀 */ const a = 2 + 1;");
    assert.deepEqual(await user.texts("#source .cm-lintRange-error"), []);
  });

  it("marks an error's notes, and shows them on hover", async () => {
    await user.choose("Examples", "An error with notes");
    assert.deepEqual(await user.texts("#source .cm-lintRange-error"), ["textureSample"]);
    assert.deepEqual(await user.texts("#source .cm-lintRange-info"), ["uv", "inside"]);
    assert.match(await user.text("#problems"), /12:6\s*note: it depends on this condition/);
    await user.page.locator("#source .cm-lintRange-error").hover();
    await user.see(".cm-tooltip", /uniform control flow[^]*note: it depends on this condition/);
  });

  it("opens every other example with no problem, but for the race", async () => {
    const titles = (await user.texts("#examples option")).slice(1).filter((title) => !/error|race/.test(title));
    assert.equal(titles.length, 6);
    for (const title of titles) {
      await user.choose("Examples", title);
      assert.equal(await user.text("#problem-count"), "No problems", title);
      assert.ok(await user.page.locator("#copy").isEnabled(), title);
    }
  });
});
