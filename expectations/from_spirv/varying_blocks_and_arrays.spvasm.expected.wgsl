struct Block {
  uv: vec2f,
  fades: array<f32, 2>,
}

struct gl_PerVertex_1 {
  gl_Position: vec4f,
  gl_PointSize: f32,
  gl_ClipDistance: array<f32, 1>,
  gl_CullDistance: array<f32, 1>,
}

struct VertexOutput {
  @location(0) uv: vec2f,
  @location(1) fades_0: f32,
  @location(2) fades_1: f32,
  @builtin(position) position: vec4f,
}

@vertex
fn main(@location(0) turn_0: vec2f, @location(1) turn_1: vec2f) -> VertexOutput {
  var result: Block;
  var turn: mat2x2f;
  var gl_PerVertex: gl_PerVertex_1;
  turn[0] = turn_0;
  turn[1] = turn_1;
  result.uv = turn[0];
  result.fades = array<f32, 2>(1.0, 2.0);
  gl_PerVertex.gl_Position = vec4f(turn[1], 0.0, 1.0);
  return VertexOutput(result.uv, result.fades[0], result.fades[1], gl_PerVertex.gl_Position);
}
