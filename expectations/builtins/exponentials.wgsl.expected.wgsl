@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  return vec4f(exp(v) + exp2(v) * pow(v, v.yx), log(v.x) + log2(v.y), sqrt(v.x) * inverseSqrt(v.y));
}
