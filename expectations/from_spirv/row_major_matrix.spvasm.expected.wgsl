struct gl_PerVertex_1 {
  gl_Position: vec4f,
  gl_PointSize: f32,
  gl_ClipDistance: array<f32, 1>,
  gl_CullDistance: array<f32, 1>,
}

struct Camera_1 {
  view: mat3x4f,
}

struct VertexOutput {
  @builtin(position) position: vec4f,
}

@group(0) @binding(0) var<uniform> Camera: Camera_1;

@vertex
fn main(@location(0) p: vec4f) -> VertexOutput {
  var gl_PerVertex: gl_PerVertex_1;
  gl_PerVertex.gl_Position = vec4f(p * Camera.view, Camera.view[2].y);
  return VertexOutput(gl_PerVertex.gl_Position);
}
