import optics::light::{Light, shade};

const corners = 4u;

struct Scene {
  radius: f32,
  sun: Light,
  @if(FOG) fog: optics::fog::Fog,
}

@group(0) @binding(0) var<uniform> scene: Scene;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) place: vec2f,
}

@vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let place = vec2f(vec2(index & 1, index >> 1)) * 2 - 1;
  return Corner(vec4(place, 0, 1), place);
}

@fragment fn paint(@location(0) place: vec2f) -> @location(0) vec4f {
  let across = place / scene.radius;
  let height = 1 - dot(across, across);
  var color = select(vec3f(), shade(scene.sun, vec3(across, sqrt(max(height, 0)))), height > 0);
  @if(FOG) color = optics::fog::apply(scene.fog, color);
  return vec4(color, 1);
}
