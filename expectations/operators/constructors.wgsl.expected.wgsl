struct Ray {
  origin: vec3f,
  reach: array<f32, 2>,
}

@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let ray = Ray(vec3f(v, 1.0), array<f32, 2>(v.y, 2.0));
  return vec4f(mat2x2f(vec2f(v.x, 0.0), vec2f(0.0, v.y))[1], ray.origin.z, ray.reach[1]) + vec4f(v.x) + vec4f(0.0, 0.0, 0.0, 1.0);
}
