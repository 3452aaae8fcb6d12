fn f(v: vec2f) { _ = v.z; _ = v.xg; _ = v.xxxxx; _ = v[2]; }
