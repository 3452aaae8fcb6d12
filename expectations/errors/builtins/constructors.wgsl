struct S { a: i32 }
fn f() { _ = vec3f(1, 2); _ = mat2x2f(1, 2, 3); _ = array<i32, 2>(1); _ = S(1, 2); _ = array(1u, 1i); }
