var<private> fixed: array<i32, 4>;
fn f() { _ = arrayLength(&fixed); }
