fn f(a: ptr<function>) {}
fn g(a: ptr<private, i32, read>) {}
fn h(a: ptr<function, ptr<function, i32>>) {}
