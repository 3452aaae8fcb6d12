@fragment fn main(@location(0) a: vec2f, @location(1) b: vec2f) -> @location(0) vec4f {
  return vec4f(min(a, b) + max(a, b) * clamp(a, b, b + 1), saturate(a) + abs(a) * sign(b));
}
