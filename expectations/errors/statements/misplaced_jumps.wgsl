fn f() { break; }
fn g(x: i32) { switch x { default { continue; } } }
