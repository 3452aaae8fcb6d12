import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { it } from "node:test";
import { gzipSync } from "node:zlib";
import { compileGlsl } from "./spirv.mjs";
import { User, site, withUser } from "./user.mjs";

const linkWith = (text) => `${site}#${gzipSync(text).toString("base64url")}`;
const linkTo = (state) => linkWith(JSON.stringify(state));

const SOURCE = `// é😀
override constructor_: u32 = 1;
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@compute @workgroup_size(1) fn idle() {}
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
  @if(ADD) data[id.x] += constructor_;
}`.replaceAll("constructor_", "constructor");

withUser("links", (user) => {
  it("goes back to the page as it opened", async () => {
    await user.choose("Examples", "A data race");
    await user.page.goBack();
    await user.see("#source-name", "ripples.wgsl");
  });

  it("holds the whole state", async () => {
    await user.drop("sum.wesl", SOURCE);
    await user.control("ADD").check();
    await user.target("HLSL");
    await user.choose("Version", "Model 5.0");
    await user.choose("Entry point", "main (compute)");
    await user.fill("constructor", "7");
    await user.write('{"data": [10, 20, 30]}', "Inputs");
    await user.fill("Workgroups in x", "2");
    await user.page.locator("#checks-summary").click();
    await user.control("Bounds of storage buffers").uncheck();
    await user.settle();
    const output = await user.copyOutput();

    const friend = await new User().arrive({ address: await user.copyLink() });
    assert.equal(await friend.source(), SOURCE);
    assert.equal(await friend.copyOutput(), output);
    assert.equal(await friend.text("#buffers dd"), "[17, 27, 30]");
    assert.equal(await friend.text("#source-name"), "sum.wesl");
    assert.equal(await friend.control("constructor").inputValue(), "7");
    assert.equal(await friend.text("#checks-summary"), "Checks: 1 off");
    await friend.leave();
  });

  it("holds SPIR-V", async () => {
    await user.drop("empty.spv", compileGlsl("comp", "#version 450\nvoid main() {}"));
    const [link, listing] = [await user.copyLink(), await user.source()];
    await user.drop("other.wgsl", "");
    await user.page.goto(link);
    await user.see("#source-name", "empty.spv");
    await user.settle();
    assert.equal(await user.source(), listing);
  });

  it("loses no work to an example, or to a reload", async () => {
    await user.drop("mine.wgsl", "");
    await user.startWriting("const mine = 1;");
    await user.choose("Examples", "A data race");
    await user.page.goBack();
    await user.see("#source", "const mine = 1;");
    await user.startWriting("const mine = 2;");
    await user.page.reload();
    await user.see("#source", "const mine = 2;");
  });

  it("says what is wrong with a broken link, and keeps the shader", async () => {
    const good = linkTo({ name: "a.wgsl", source: "const other = 3;" });
    for (const [link, reason] of [
      [good.slice(0, -9), "it is damaged or cut short"],
      [`${site}#%%%`, "it is damaged or cut short"],
      [linkTo({ name: "a", source: 5 }), "its 'source' is not valid"],
      [linkTo({ name: "a", source: "", dispatch: [1, 0, 1] }), "its 'dispatch.1' is not valid"],
      [linkTo({ name: "a", source: "", versions: { msl: "toString" } }), "it names a version that its target lacks"],
      [linkTo({ name: "a", source: "?", language: "spirv" }), "its SPIR-V is not in base64"],
      [linkWith(" ".repeat(33 << 20)), "it holds more than 32 MiB"],
    ]) {
      await user.page.goto(link);
      await user.see("#alert", `The link did not open: ${reason}`);
      assert.equal(await user.source(), "const mine = 2;");
      await user.press("Dismiss");
    }
    await user.page.reload();
    await user.see("#alert", "The link did not open");
    await user.see("#source-name", "ripples.wgsl");
  });

  it("says so if a shader is too large for a link", async () => {
    const buffer = Buffer.from(randomBytes(800_000).toString("base64").replace(/.{100}/g, "// $&\n"));
    await user.page.locator("#file").setInputFiles({ name: "large.wgsl", mimeType: "text/plain", buffer });
    await user.see("#source-name", "large.wgsl");
    await user.press("Copy link");
    await user.see("#alert", "No link was copied: the shader is too large for a link");
  });

  it("keeps markup as text", async () => {
    const markup = "<img id=planted src=x onerror=alert(1)><script>alert(2)</script>";
    const inputs = JSON.stringify({ [markup]: 1 });
    const entryPoint = { name: markup, stage: markup };
    await user.page.goto(linkTo({ name: markup, source: `/* ${markup} */`, target: "wgsl", inputs, entryPoint }));
    await user.see("#problems", markup);
    assert.equal(await user.text("#source-name"), markup);
    assert.equal(await user.source(), `/* ${markup} */`);
    assert.equal(await user.page.locator("#planted").count(), 0);
  });
});
