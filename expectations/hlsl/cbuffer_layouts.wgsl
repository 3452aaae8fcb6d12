// One uniform buffer that HLSL can declare once it is padded, and one that it cannot.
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
  let light = lights[corner & 1];
  let at = sprite.turn * sprite.corners[corner & 3];
  return vec4(light.turn * vec3(at, light.range) + light.direction, light.power);
}
