fn f(x: i32) { var v: vec2f; _ = &x; _ = &v.x; _ = &1; }
