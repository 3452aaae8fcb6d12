struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var<uniform> transform: mat4x4f;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;
override brightness: f32 = 1.0;

@vertex
fn vs_main(@location(0) corner: vec2f) -> Varyings {
  return Varyings(transform * vec4f(corner, 0.0, 1.0), corner * 0.5 + 0.5);
}

@fragment
fn fs_main(in: Varyings) -> @location(0) vec4f {
  let color = textureSample(picture, bilinear, in.uv);
  return vec4f(color.xyz * brightness, color.w);
}
