struct Tint {
  color: vec4f,
}

@group(0) @binding(4) var filtering: sampler;
var<immediate> chosen: u32;
@group(0) @binding(0) var layers_0: texture_2d<f32>;
@group(0) @binding(30) var layers_1: texture_2d<f32>;
@group(1) @binding(0) var<storage> tints_0: Tint;
@group(1) @binding(30) var<storage> tints_1: Tint;

@fragment
fn main(@location(0) uv: vec2f, @location(1) @interpolate(flat) layer: u32) -> @location(0) vec4f {
  var chosen_1: vec4f;
  switch layer {
    case 0u {
      chosen_1 = textureSampleLevel(layers_0, filtering, uv, 0.0);
    }
    default {
      chosen_1 = textureSampleLevel(layers_1, filtering, uv, 0.0);
    }
  }
  let _1 = chosen_1;
  var chosen_2: vec4f;
  switch chosen + 1u {
    case 0u {
      chosen_2 = tints_0.color;
    }
    default {
      chosen_2 = tints_1.color;
    }
  }
  return _1 * chosen_2;
}
