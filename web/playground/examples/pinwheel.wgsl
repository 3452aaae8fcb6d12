// With a vertex stage, the playground draws triangles. "Vertices",
// under the picture, says how many corners there are.
//
// GL's y and depth differ from WebGPU's. See how the GLSL converts
// the position, so that both pictures are the same way up.

struct Frame {
  resolution: vec2f,
  time: f32,
}
@group(0) @binding(0) var<uniform> frame: Frame;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) color: vec3f,
  // Flat: the whole triangle has its first corner's value.
  @location(1) @interpolate(flat, either) blade: u32,
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Corner {
  let blade = index / 3;
  let corner = index % 3;
  let turn = f32(blade) * 1.2566 + f32(corner) * 0.7 + frame.time / 2;
  let radius = array(0.08, 0.95, 0.6)[corner];
  let aspect = frame.resolution.y / frame.resolution.x;
  let position = vec2(cos(turn) * aspect, sin(turn)) * radius;

  var color = vec3(0.15, 0.25, 0.55);
  color[corner] = 1;
  return Corner(vec4(position, 0.5, 1), color, blade);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f {
  return vec4(corner.color * (1 - f32(corner.blade % 5) * 0.14), 1);
}
