@group(0) @binding(0) var<storage, read_write> Data: array<atomic<u32>, 2>;

@compute @workgroup_size(1)
fn main() {
  let _1 = extractBits(extractBits(i32(atomicLoad(&Data[0])), 0u, 16u) + 1, 0u, 16u);
  let _2 = u32(extractBits(extractBits(i32(atomicLoad(&Data[0])), 0u, 16u) / _1, 0u, 16u)) & 65535u;
  atomicAnd(&Data[0], 4294901760u);
  atomicOr(&Data[0], _2 << 0u);
  let _3 = (atomicLoad(&Data[0]) >> 16u) & 65535u;
  let _4 = (_3 * ((atomicLoad(&Data[0]) >> 16u) & 65535u)) & 65535u;
  let _5 = (_4 << (atomicLoad(&Data[1]) & 15u)) & 65535u;
  atomicAnd(&Data[0], 65535u);
  atomicOr(&Data[0], _5 << 16u);
  let _6 = bitcast<u32>(extractBits(i32(atomicLoad(&Data[1]) & 255u), 0u, 8u) >> 1u);
  atomicStore(&Data[1], _6);
}
