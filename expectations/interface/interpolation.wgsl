struct Varyings {
  @location(0) @interpolate(flat, either) id: u32,
  @location(1) @interpolate(linear, centroid) screen: f32,
  @location(3) @interpolate(perspective, sample) world: f32,
}
@fragment fn main(v: Varyings) -> @location(0) vec3f { return vec3f(f32(v.id), v.screen, v.world); }
