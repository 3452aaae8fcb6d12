@must_use fn g() -> i32 { return 1; }
fn f() { g(); sin(1.0); vec2f(); }
