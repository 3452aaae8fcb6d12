var<workgroup> a: atomic<u32>;
fn g() {}
fn f() { _ = a; _ = g(); }
