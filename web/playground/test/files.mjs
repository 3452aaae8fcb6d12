import assert from "node:assert/strict";
import { it } from "node:test";
import { assemble, bodyOf, compileGlsl } from "./spirv.mjs";
import { withUser, woad } from "./user.mjs";

const PAIR = `@vertex fn vs() -> @builtin(position) vec4f { return vec4f(0.5); }
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var pick: sampler;
@fragment fn fs(@location(0) @interpolate(flat, either) n: i32) -> @location(0) vec4f {
  switch n { case -7, 3 { discard; } default {} }
  return sqrt(textureSampleLevel(image, pick, vec2(0.1, -1e-40), 3.4e38, vec2(-1, 2)));
}`;

// What woad's own output does not have. The page lists it although woad refuses it.
const ODD_INSTRUCTIONS = `OpCapability Shader
%1 = OpExtInstImport "NonSemantic.Other"
OpName %2 "é \\"\\\\"
%2 = OpTypeFloat 16
%3 = OpTypeFloat 64
%4 = OpTypeInt 64 1
%5 = OpTypeInt 16 1
%6 = OpTypeFloat 32
%7 = OpConstant %2 -0.333251953125
%8 = OpConstant %2 0x1p-24
%9 = OpConstant %3 0.1234567890123456
%10 = OpConstant %4 -9007199254740993
%11 = OpConstant %5 -2
%12 = OpConstant %6 -0x1p+128
%13 = OpConstant %6 0x1.8p+128
%14 = OpConstant %6 -0
%15 = OpSpecConstantOp %4 CompositeExtract %10 3
%16 = OpExtInst %6 %1 31 %12
%17 = OpLoad %6 %12 Volatile|Aligned 16
OpSwitch %10 %17 -5000000000 %16 1 %15`;

const KERNEL = compileGlsl(
  "comp",
  `#version 450
  layout(binding = 0) buffer Numbers { int values[3]; } numbers;
  layout(constant_id = 4) const int base = 40;
  void main() { numbers.values[1] = base + 2; }`,
);

withUser("files", (user) => {
  it("reads a file as people save it", async () => {
    await user.drop("é and more.WGSL", `\ufeff${PAIR.replaceAll("\n", "\r\n")}`);
    assert.equal(await user.source(), PAIR);
    await user.drop("wrong.wgsl", "\ufeff// one\r\n// two\r\n\tconst a = missing;");
    assert.deepEqual(await user.texts("#source .cm-lintRange-error"), ["missing"]);
  });

  it("opens a file from the dialog, and saves a file for each entry point", async () => {
    const chooser = user.page.waitForEvent("filechooser");
    await user.press("Open");
    await (await chooser).setFiles({ name: "sky.wgsl", mimeType: "text/plain", buffer: Buffer.from(PAIR) });
    await user.see("#source-name", "sky.wgsl");
    await user.target("HLSL");
    const [vertex, fragment] = woad.translate(PAIR, { format: "hlsl" }).outputs.map(({ code }) => Buffer.from(code));
    assert.deepEqual(await user.save(2), { "sky.vs.vertex.hlsl": vertex, "sky.fs.fragment.hlsl": fragment });
  });

  it("saves SPIR-V as a binary, and lists what assembles to the same", async () => {
    await user.target("SPIR-V");
    const { "sky.spv": saved } = await user.save(1, () => user.page.keyboard.press("ControlOrMeta+S"));
    const [{ code }] = woad.translate(PAIR, { format: "spirv" }).outputs;
    assert.deepEqual(saved, Buffer.from(code.buffer, code.byteOffset, code.byteLength));
    const listing = await user.copyOutput();
    assert.doesNotMatch(listing, /!/);
    assert.deepEqual(bodyOf(assemble(listing)), bodyOf(saved));
  });

  it("lists numbers of every width, in either byte order", async () => {
    const binary = assemble(ODD_INSTRUCTIONS);
    await user.drop("odd.spv", binary);
    const listing = await user.source();
    assert.doesNotMatch(listing, /!/);
    assert.deepEqual(bodyOf(assemble(listing)), bodyOf(binary));
    await user.drop("swapped.spv", Buffer.from(binary).swap32());
    assert.equal(await user.source(), listing);
  });

  it("translates and runs SPIR-V, and turns it into WGSL to edit", async () => {
    await user.target("MSL");
    await user.drop("answer.spv", KERNEL);
    assert.match(await user.source(), /OpEntryPoint GLCompute/);
    assert.equal(await user.copyOutput(), woad.translate(KERNEL, { format: "msl" }).outputs[0].code);
    await user.fill("base", "50");
    assert.match(await user.text("#buffers dd"), /\[0, 52, 0\]/);
    await user.press("Edit as WGSL");
    await user.see("#source-name", "answer.wgsl");
    await user.settle();
    assert.match(await user.source(), /override base/);
    assert.match(await user.text("#buffers dd"), /\[0, 52, 0\]/);
  });

  it("says why SPIR-V that is cut short is refused", async () => {
    await user.drop("cut.spv", KERNEL.subarray(0, 24));
    assert.match(await user.source(), /cannot be listed/);
    assert.equal(await user.text("#problem-count"), "1 error");
  });

  it("keeps the shader when a file cannot be opened", async () => {
    await user.drop("kept.wgsl", "const kept = 1;");
    for (const [files, reason] of [
      [{ "photo.png": Buffer.from([0x89, 0x50, 0xff, 0xfe]) }, "photo.png did not open: it is neither SPIR-V nor text"],
      [{ "text.spv": "OpCapability Shader" }, "text.spv did not open: it is not a SPIR-V binary"],
      [{ "a.wgsl": "", "b.wgsl": "" }, "one file at a time"],
    ]) {
      await user.startDropping(files);
      await user.see("#alert", reason);
      assert.equal(await user.source(), "const kept = 1;");
    }
  });
});
