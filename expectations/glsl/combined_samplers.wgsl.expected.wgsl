@group(0) @binding(0) var depth: texture_depth_2d_array;
@group(0) @binding(1) var comparer: sampler_comparison;
@group(1) @binding(0) var nearest: sampler;

fn lit(map: texture_depth_2d_array, uv: vec2f, layer: u32) -> f32 {
  return textureSampleCompare(map, comparer, uv, layer, 0.5, vec2i(1, -1)) + textureSampleCompareLevel(map, comparer, uv, layer, 0.5);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return vec4f(lit(depth, uv, 1u), textureSample(depth, nearest, uv, 0), textureLoad(depth, vec2u(uv), 2, 0), f32(textureNumLayers(depth)));
}
