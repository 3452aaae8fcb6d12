fn g() {}
fn f() { let a = i32; let b = g; }
