@group(0) @binding(0) var<storage, read_write> a: atomic<u32>;

@compute @workgroup_size(1)
fn main() {
  let _1 = atomicLoad(&a);
  let _2 = atomicAdd(&a, _1);
  atomicStore(&a, _2);
  let _3 = atomicMax(&a, 1u);
  let _4 = atomicMin(&a, _3);
  atomicSub(&a, _4);
  let _5 = atomicXor(&a, 2u);
  let _6 = atomicOr(&a, _5);
  let _7 = atomicAnd(&a, _6);
  atomicExchange(&a, _7);
}
