enable atomic_vec2u_min_max;
var<workgroup> a: array<atomic<vec2u>, 2>;
@group(0) @binding(0) var<storage, read_write> b: atomic<vec2u>;
fn f() { atomicAdd(&b, vec2u(1)); }
