struct Fog {
  density: f32,
  color: vec3f,
}

fn apply(fog: Fog, color: vec3f) -> vec3f {
  return mix(color, fog.color, fog.density);
}
