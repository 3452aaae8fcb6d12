var<workgroup> scratch: buffer<64>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  bufferArrayView<array<f32>>(&scratch, 16, 32)[i] = 1;
}
