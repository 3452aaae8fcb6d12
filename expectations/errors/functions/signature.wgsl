fn f(a: array<i32>) {}
fn g(p: ptr<function, i32>) -> ptr<function, i32> { return p; }
fn h(s: sampler) -> sampler { return s; }
