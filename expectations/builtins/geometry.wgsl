@fragment fn main(@location(0) a: vec3f, @location(1) b: vec3f) -> @location(0) vec4f {
  let n = faceForward(normalize(cross(a, b)), a, b);
  return vec4f(reflect(a, n) + refract(a, n, 0.5), dot(a, b) + length(a) * distance(a, b));
}
