@group(0) @binding(0) var<storage, read_write> i: i32;
@group(0) @binding(1) var<storage, read_write> u: u32;
@compute @workgroup_size(1) fn main() {
  i = firstLeadingBit(i) + firstTrailingBit(i);
  u = firstLeadingBit(u) + firstTrailingBit(u);
}
