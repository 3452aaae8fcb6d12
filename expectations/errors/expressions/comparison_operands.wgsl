fn f(m: mat2x2f) { _ = true < false; _ = m == m; _ = vec2f() == 0.0; }
