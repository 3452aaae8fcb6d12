var<workgroup> a: atomic<u32>;
var<workgroup> plain: u32;
fn f() { atomicAdd(a, 1); atomicAdd(&plain, 1); atomicStore(&a, 1i); }
