fn f(i: i32, u: u32, m: mat2x3f) { _ = i + u; _ = -u; _ = m * m; _ = i % 0; }
