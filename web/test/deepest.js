// Shaders at the limits of docs/limits.md. Node and the browser both use this.
const nest = (open, inside, close, depth) => open.repeat(depth) + inside + close.repeat(depth);

const kernel = (body, declarations = "") =>
  `@group(0) @binding(0) var<storage, read_write> o: array<u32>; ${declarations}
   @compute @workgroup_size(1) fn main() { let x = o[0]; ${body} }`;

/** Each nests `beyond` levels deeper than the limits allow. */
export function deepestShaders(beyond) {
  const [brackets, braces, structs] = [255 + beyond, 126 + beyond, 62 + beyond];
  const types = Array.from({ length: structs }, (_, i) => `struct t${i + 1} { m: t${i}, n: vec3f }`);
  const buffers = `alias t0 = mat3x2f; ${types.join("")}
    @group(0) @binding(1) var<uniform> u: t${structs};
    @group(0) @binding(2) var<storage, read_write> s: t${structs};`;
  const condition = nest("x > 1 && (", "x > 2", ")", brackets);
  return [
    kernel(`o[1] = ${nest("(x + ", "x", ")", brackets)};`),
    kernel(`o[1] = ${nest("o[", "x", "]", brackets)};`),
    kernel(`o[1] = ${nest("max(x, ", "x", ")", brackets)};`),
    kernel(nest("for (var i = 0u; i < o[2]; i += x) {", "o[1]++;", "}", braces)),
    kernel(nest("switch o[2] { default {", "o[1]++;", "}}", braces)),
    kernel(
      nest("if x == 0 {} else if x == 1 {} else if x == 2 {", `if ${condition} { s = u; }`, "}", braces - 1),
      buffers,
    ),
  ];
}

/** Of reading and writing in every format, but for WGSL's own limit on nesting. */
export function firstError(woad, source) {
  const { module, diagnostics } = woad.read(source);
  if (module === null) return diagnostics[0].message;
  return ["spirv", "glsl", "hlsl", "hlsl-fxc", "msl", "wgsl"]
    .flatMap((format) => module.write({ format }).diagnostics)
    .map(({ message }) => message)
    .find((message) => !message.startsWith("WGSL cannot nest"));
}
