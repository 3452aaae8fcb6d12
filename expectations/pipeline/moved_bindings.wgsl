// flags: --options moved_bindings.json
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(3) @binding(1) var<uniform> uv: vec2f;
@fragment fn main() -> @location(0) vec4f { return textureSample(picture, s, uv); }
