@group(0) @binding(0) var<storage, read_write> Entry: array<atomic<u32>, 3>;

@compute @workgroup_size(1)
fn main() {
  let _1 = atomicLoad(&Entry[2]) & 65535u;
  let _2 = (_1 + ((atomicLoad(&Entry[0]) >> 24u) & 255u)) & 65535u;
  let _3 = vec2u(_2 & 255u, (_2 >> 8u) & 255u);
  atomicAnd(&Entry[0], 4294967040u);
  atomicOr(&Entry[0], _3.x << 0u);
  atomicAnd(&Entry[0], 4294902015u);
  atomicOr(&Entry[0], _3.y << 8u);
}
