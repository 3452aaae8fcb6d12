WARNED
point_size.spvasm: warning: 'main' sets the point size, which WGSL cannot: points are one pixel wide

struct gl_PerVertex_1 {
  gl_Position: vec4f,
  gl_PointSize: f32,
  gl_ClipDistance: array<f32, 1>,
  gl_CullDistance: array<f32, 1>,
}

struct VertexOutput {
  @builtin(position) position: vec4f,
}

@vertex
fn main(@location(0) p: vec4f) -> VertexOutput {
  var gl_PerVertex: gl_PerVertex_1;
  gl_PerVertex.gl_Position = p;
  gl_PerVertex.gl_PointSize = p.w;
  return VertexOutput(gl_PerVertex.gl_Position);
}
