WARNED
invariant_varying.spvasm: warning: output 'depth' is invariant, which in WGSL only the position can be

struct gl_PerVertex_1 {
  gl_Position: vec4f,
  gl_PointSize: f32,
  gl_ClipDistance: array<f32, 1>,
  gl_CullDistance: array<f32, 1>,
}

struct VertexOutput {
  @location(0) depth: f32,
  @builtin(position) position: vec4f,
}

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
  var gl_PerVertex: gl_PerVertex_1;
  let gl_VertexIndex = bitcast<i32>(vertex_index);
  let depth = f32(gl_VertexIndex);
  gl_PerVertex.gl_Position = vec4f(depth);
  return VertexOutput(depth, gl_PerVertex.gl_Position);
}
