struct Ray { origin: vec3f, reach: array<f32, 2> }
@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let ray = Ray(vec3(v, 1), array(v.y, 2));
  return vec4(mat2x2(v.x, 0, 0, v.y)[1], ray.origin.z, ray.reach[1]) + vec4(v.x) + vec4(Ray().origin, 1);
}
