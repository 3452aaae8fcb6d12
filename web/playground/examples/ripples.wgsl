// A fragment shader gives each pixel its color. Change a number,
// or choose a line to see what it becomes.

// The playground fills in time, resolution and pointer.
struct Frame {
  resolution: vec2f,
  time: f32,
}
@group(0) @binding(0) var<uniform> frame: Frame;

// An override is a control above the output.
override rings: f32 = 9;

fn wave(p: vec2f, center: vec2f) -> f32 {
  let reach = distance(p, center);
  return sin(reach * rings * 3 - frame.time * 2) / (1 + reach);
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = (2 * pixel.xy - frame.resolution) / frame.resolution.y;
  let height = wave(p, vec2(-0.6, -0.3)) + wave(p, vec2(0.5, 0.4));
  let deep = vec3(0.04, 0.10, 0.32);
  let foam = vec3(0.62, 0.86, 1.0);
  let light = smoothstep(-1.0, 1.4, height);
  return vec4(mix(deep, foam, light), 1);
}
