fn f(v: vec2<bool>) { _ = 1 && true; _ = v || v; _ = !1; }
