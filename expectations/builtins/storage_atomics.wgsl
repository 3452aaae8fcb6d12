@group(0) @binding(0) var<storage, read_write> a: atomic<u32>;
@compute @workgroup_size(1) fn main() {
  atomicStore(&a, atomicAdd(&a, atomicLoad(&a)));
  atomicSub(&a, atomicMin(&a, atomicMax(&a, 1)));
  atomicExchange(&a, atomicAnd(&a, atomicOr(&a, atomicXor(&a, 2))));
}
