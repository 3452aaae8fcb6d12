struct Light {
  power: f32,
  direction: vec3f,
  turn: mat3x3f,
  range: f32,
}

struct Sprite {
  turn: mat2x2f,
  corners: array<vec2f, 4>,
}

@group(0) @binding(0) var<uniform> lights: array<Light, 2>;
@group(0) @binding(1) var<uniform> sprite: Sprite;

@vertex
fn main(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  let light = lights[corner & 1u];
  let at = sprite.turn * sprite.corners[corner & 3u];
  return vec4f(light.turn * vec3f(at, light.range) + light.direction, light.power);
}
