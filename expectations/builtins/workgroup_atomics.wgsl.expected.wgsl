var<workgroup> a: atomic<i32>;

@compute @workgroup_size(8)
fn main() {
  let _1 = atomicLoad(&a) - 1;
  let _2 = atomicMax(&a, _1);
  atomicStore(&a, _2);
  atomicSub(&a, 2);
}
