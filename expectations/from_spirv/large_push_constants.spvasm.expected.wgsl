WARNED
large_push_constants.spvasm: warning: entry point 'main' has 80 bytes of push constants, and WebGPU allows 64 by default; --immediate-buffer makes them a uniform buffer

struct gl_PerVertex_1 {
  gl_Position: vec4f,
  gl_PointSize: f32,
  gl_ClipDistance: array<f32, 1>,
  gl_CullDistance: array<f32, 1>,
}

struct Push_1 {
  transform: mat4x4f,
  offset: vec4f,
}

struct VertexOutput {
  @builtin(position) position: vec4f,
}

var<immediate> Push: Push_1;

@vertex
fn main() -> VertexOutput {
  var gl_PerVertex: gl_PerVertex_1;
  gl_PerVertex.gl_Position = Push.transform * Push.offset;
  return VertexOutput(gl_PerVertex.gl_Position);
}
