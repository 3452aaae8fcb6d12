@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  return vec4f(sinh(v) + cosh(v) * tanh(v), asinh(v) + acosh(v) * atanh(v));
}
