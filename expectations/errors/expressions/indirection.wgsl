fn f(x: i32) { _ = *x; }
