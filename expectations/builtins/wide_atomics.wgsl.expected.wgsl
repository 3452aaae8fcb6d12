enable atomic_vec2u_min_max;

@group(0) @binding(0) var<storage, read_write> depths: array<atomic<vec2u>, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  atomicStoreMax(&depths[i], vec2u(i, 7));
  atomicStoreMin(&depths[0], vec2u(1, i));
}
