// flags: --wgsl-dialect wgpu
// flags spvasm: --spirv-version 1.4
// flags hlsl: --hlsl-shader-model 6.5
// no stand-in hlsl: glslang lacks shader model 6.5
enable wgpu_mesh_shader;

struct Vertex { @builtin(position) position: vec4f }
struct Line {
  @builtin(line_indices) ends: vec2u,
  @builtin(cull_primitive) hidden: bool,
  @per_primitive @location(0) material: u32,
}
struct Strip {
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) line_count: u32,
  @builtin(vertices) vertices: array<Vertex, 9>,
  @builtin(primitives) lines: array<Line, 8>,
}
var<task_payload> length: u32;
var<workgroup> strip: Strip;

@task @payload(length) @workgroup_size(1)
fn plan() -> @builtin(mesh_task_size) vec3u {
  length += 8;
  return vec3(2, 1, 1);
}

@mesh(strip) @payload(length) @workgroup_size(4, 2)
fn draw(@builtin(local_invocation_index) i: u32) {
  strip.vertices[i + 1].position = vec4f(f32(i), 0, 0, 1);
  strip.lines[i] = Line(vec2(i, i + 1), i == 3, i);
  if i != 0 { return; }
  strip.vertex_count = length + 1;
  strip.line_count = length;
}

@fragment
fn shade(@per_primitive @location(0) material: u32) -> @location(0) u32 {
  return material;
}
