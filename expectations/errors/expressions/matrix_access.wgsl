fn f(m: mat2x3f) { _ = m[2]; _ = m.x; _ = m[0.5]; }
