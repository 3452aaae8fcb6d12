var<workgroup> a: atomic<i32>;
@compute @workgroup_size(8) fn main() { atomicStore(&a, atomicMax(&a, atomicLoad(&a) - 1)); atomicSub(&a, 2); }
