struct Draw_1 {
  map: i32,
  light: i32,
}

struct Lights {
  colors: array<vec4f>,
}

struct FragmentOutput {
  @location(0) color: vec4f,
}

var<immediate> Draw: Draw_1;
@group(0) @binding(4) var<storage> lights_0: Lights;
@group(0) @binding(34) var<storage> lights_1: Lights;
@group(0) @binding(0) var maps_0: texture_2d<f32>;
@group(0) @binding(500) var maps_sampler_0: sampler;
@group(0) @binding(30) var maps_1: texture_2d<f32>;
@group(0) @binding(530) var maps_sampler_1: sampler;
@group(0) @binding(60) var maps_2: texture_2d<f32>;
@group(0) @binding(560) var maps_sampler_2: sampler;

@fragment
fn main() -> FragmentOutput {
  let _1 = Draw.map;
  let _2 = Draw.map;
  var chosen: vec4f;
  switch Draw.light {
    case 0 {
      chosen = lights_0.colors[_2];
    }
    default {
      chosen = lights_1.colors[_2];
    }
  }
  let color = center(_1, _1) * chosen;
  return FragmentOutput(color);
}

fn center(index: i32, index_1: i32) -> vec4f {
  var chosen: vec4f;
  switch index {
    case 0 {
      chosen = textureSampleLevel(maps_0, maps_sampler_0, vec2f(0.5), 0.0);
    }
    case 1 {
      chosen = textureSampleLevel(maps_1, maps_sampler_1, vec2f(0.5), 0.0);
    }
    default {
      chosen = textureSampleLevel(maps_2, maps_sampler_2, vec2f(0.5), 0.0);
    }
  }
  return chosen;
}
