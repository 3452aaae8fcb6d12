// flags glsl: --glsl-desktop
@fragment fn main(@location(0) x: f32) -> @location(0) vec3f {
  return vec3f(dpdxCoarse(x), dpdyCoarse(x), fwidthCoarse(x)) + vec3f(dpdxFine(x), dpdyFine(x), fwidthFine(x));
}
