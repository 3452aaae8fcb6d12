fn f(a: u32, b: bool) { _ = a & a | a; _ = b && b || b; _ = a << a + a; _ = a < a < a; }
