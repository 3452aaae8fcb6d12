fn f() { return 1; }
fn g() -> i32 { return; }
fn h(c: bool) -> i32 { if c { return 1; } }
