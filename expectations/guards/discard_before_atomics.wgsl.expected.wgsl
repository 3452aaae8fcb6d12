@group(0) @binding(0) var<storage, read_write> hits: atomic<u32>;

@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0.0 {
    discard;
  }
  let _1 = f32(atomicAdd(&hits, 1u));
  return _1 + dpdx(x);
}
