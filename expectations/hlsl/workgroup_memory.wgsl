// Every invocation helps to zero a large array, and atomic loads and stores stay atomic.
@group(0) @binding(0) var<storage, read_write> o: array<i32, 64>;
var<workgroup> tile: array<i32, 4000>;
var<workgroup> shared_count: atomic<i32>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  atomicStore(&shared_count, tile[7]);
  o[lane] = atomicLoad(&shared_count);
}
