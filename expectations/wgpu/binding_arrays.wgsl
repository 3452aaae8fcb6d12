// flags: --wgsl-dialect wgpu
// no stand-in: glslang lacks NonUniformResourceIndex
// Only `layers` has an index that varies.
struct Tint { color: vec4f }
@group(0) @binding(0) var layers: binding_array<texture_2d<f32>, 2>;
@group(0) @binding(4) var filtering: sampler;
@group(1) @binding(0) var<storage> tints: binding_array<Tint, 2>;
var<push_constant> chosen: u32;

@fragment
fn main(@location(0) uv: vec2f, @location(1) layer: u32) -> @location(0) vec4f {
  return textureSampleLevel(layers[layer], filtering, uv, 0) * tints[chosen + 1].color;
}
