@fragment fn main(@location(0) a: vec2f, @location(1) b: vec2f) -> @location(0) vec4f {
  return vec4f(mix(a, b, a) + mix(a, b, a.x) + step(a, b), smoothstep(a, b, a) + fma(a, b, a));
}
