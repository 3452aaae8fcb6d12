import assert from "node:assert/strict";
import { it } from "node:test";
import { compileGlsl } from "./spirv.mjs";
import { User, launch, withUser } from "./user.mjs";

const [WIDTH, HEIGHT] = [400, 250];
const APIS = ["webgl", "webgpu"];

async function picture(user, api) {
  assert.equal(await user.page.locator(`#${api}-note`).textContent(), "", api);
  const encoded = await user.page.locator(`#${api}`).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  });
  return Buffer.from(encoded, "base64");
}

const largestDifference = (a, b) => a.reduce((largest, byte, i) => Math.max(largest, Math.abs(byte - b[i])), 0);

/** `colorAt` gives red, green and blue from 0 to 1, for the centre of a pixel. */
async function expectPicture(user, colorAt, apis = APIS) {
  const expected = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
  for (let i = 0; i < WIDTH * HEIGHT; ++i) {
    const color = colorAt((i % WIDTH) + 0.5, Math.floor(i / WIDTH) + 0.5);
    expected.set([...color, 1].map((channel) => channel * 255), 4 * i);
  }
  for (const api of apis) {
    const difference = largestDifference(await picture(user, api), expected);
    assert.ok(difference <= 1, `${api} is off by ${difference}`);
  }
}

const fragment = (declarations, color) =>
  `${declarations}
  @fragment fn main(@builtin(position) p: vec4f, @location(2) uv: vec2f) -> @location(0) vec4f {
    return vec4f(${color}, 1);
  }`;

withUser("pictures", (user) => {
  it("draws each example alike in WebGL 2 and WebGPU", async () => {
    for (const title of ["A fragment shader", "Vertices and varyings", "Textures and uniforms", "Conditions in WESL"]) {
      await user.choose("Examples", title);
      const [webgl, webgpu] = [await picture(user, "webgl"), await picture(user, "webgpu")];
      const colors = new Set(Array.from({ length: WIDTH * HEIGHT }, (_, i) => webgl.readUInt32LE(4 * i)));
      assert.ok(colors.size > 100, `${title} has only ${colors.size} colors`);
      const difference = largestDifference(webgl, webgpu);
      assert.ok(difference <= 2, `${title} differs by ${difference}`);
      assert.equal(await user.text("#difference"), difference ? `They differ by at most ${difference}/255` : "Identical");
    }
  });

  it("has positions and varyings start at the top left", async () => {
    await user.drop("plain.wgsl", fragment("", "uv, p.y / 250"));
    await expectPicture(user, (x, y) => [x / WIDTH, y / HEIGHT, y / HEIGHT]);
  });

  it("gives uniforms the clock, the size, the inputs and the overrides", async () => {
    const declarations = `override gain = 1.0;
      struct Values { first: f32, time: f32, rows: array<vec4f, 2>, resolution: vec2f }
      @group(2) @binding(5) var<uniform> values: Values;`;
    await user.write(fragment(declarations, "values.time, values.rows[1].y * gain, p.x / values.resolution.x"));
    await user.write('{"values": {"rows": [[0, 0, 0, 0], [0, 0.25, 0, 0]]}}', "Inputs");
    await user.fill("gain", "3");
    await user.fill("Time", "0.5");
    await expectPicture(user, (x) => [0.5, 0.75, x / WIDTH]);
  });

  it("says what is wrong with the inputs", async () => {
    await user.write('{"values": {"rows": 3}}', "Inputs");
    assert.match(await user.text("#webgl-note"), /the inputs for 'values' do not fit/);
    await user.write("{}", "Inputs");
  });

  it("runs the clock until it is paused", async () => {
    await user.press("Play");
    await user.page.waitForFunction(() => document.getElementById("time").valueAsNumber > 1);
    await user.press("Pause");
    await user.settle();
    await expectPicture(user, (x) => [1, 0, x / WIDTH]);
  });

  it("follows the pointer", async () => {
    await user.write(fragment("@group(0) @binding(0) var<uniform> pointer: vec2f;", "pointer / vec2(400, 250), 0"));
    const canvas = user.page.locator("#webgpu");
    const { width, height } = await canvas.boundingBox();
    await canvas.hover({ position: { x: width * 0.8, y: height * 0.2 } });
    await user.settle();
    for (const api of APIS) assert.ok(largestDifference([204, 51, 0], await picture(user, api)) <= 3);
  });

  it("keeps a vertex stage's winding, depth and first vertex", async () => {
    await user.write(`
      struct Corner { @builtin(position) p: vec4f, @location(0) @interpolate(flat) index: u32 }
      @vertex fn place(@builtin(vertex_index) i: u32) -> Corner {
        // Each triangle covers the top half. The second is the nearest.
        let corner = array(vec2f(-1, 0), vec2f(3, 0), vec2f(-1, 4))[i % 3];
        return Corner(vec4f(corner, array(0.75, 0.25, 0.5)[i / 3], 1), i);
      }
      @fragment fn shade(c: Corner, @builtin(front_facing) front: bool) -> @location(0) vec4f {
        return vec4f(f32(c.index) / 10, f32(front), c.p.z, 1);
      }`);
    await user.fill("Vertices", "9");
    await expectPicture(user, (x, y) => (y < HEIGHT / 2 ? [0.3, 1, 0.25] : [0, 0, 0]));
  });

  it("loads the same texels in both", async () => {
    await user.write(fragment("@group(0) @binding(0) var t: texture_2d<f32>;", "textureLoad(t, vec2i(32, 10), 0).rgb"));
    await expectPicture(user, () => [65 / 255, 77 / 255, 235 / 255]);
  });

  it("draws SPIR-V with push constants and a combined sampler", async () => {
    const source = `#version 450
      layout(push_constant) uniform Pushed { vec2 resolution; } pushed;
      layout(binding = 0) uniform sampler2D card;
      layout(location = 0) out vec4 color;
      void main() { color = vec4(gl_FragCoord.xy / pushed.resolution, texture(card, vec2(0.2, 0.05)).b, 1); }`;
    await user.drop("vulkan.spv", compileGlsl("frag", source));
    await expectPicture(user, (x, y) => [x / WIDTH, y / HEIGHT, 235 / 255]);
  });

  it("says why WebGL 2 cannot draw what WebGPU can", async () => {
    const declarations = "@group(0) @binding(0) var<storage> list: array<f32>;";
    await user.drop("storage.wgsl", fragment(declarations, "list[2], f32(arrayLength(&list)) / 10, 0"));
    await user.write('{"list": [0, 0, 0.6]}', "Inputs");
    assert.match(await user.text("#webgl-note"), /Not drawn: .*storage buffer/);
    await expectPicture(user, () => [0.6, 0.3, 0], ["webgpu"]);
    assert.equal(await user.page.locator("#difference").textContent(), "");
  });

  it("draws in a browser with no WebGPU", async () => {
    const using = await launch({ webgpu: false });
    try {
      const other = await new User().arrive({ using });
      await other.write(fragment("", "uv, 0"));
      assert.equal(await other.text("#webgpu-note"), "This browser has no WebGPU.");
      await expectPicture(other, (x, y) => [x / WIDTH, y / HEIGHT, 0], ["webgl"]);
      await other.leave();
    } finally {
      await using.close();
    }
  });
});
