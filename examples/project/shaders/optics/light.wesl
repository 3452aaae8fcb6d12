struct Light {
  direction: vec3f,
  color: vec3f,
}

fn shade(light: Light, normal: vec3f) -> vec3f {
  return light.color * saturate(dot(normal, light.direction));
}
