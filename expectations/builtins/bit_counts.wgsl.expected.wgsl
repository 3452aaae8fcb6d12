@group(0) @binding(0) var<storage, read_write> v: vec2u;

@compute @workgroup_size(1)
fn main() {
  v = countOneBits(v) + countLeadingZeros(v) + countTrailingZeros(v) + reverseBits(v);
}
