fn f(x: f32) { _ = sqrt(-1.0); _ = acos(2.0); _ = log(0.0); _ = clamp(x, 1, 0); _ = smoothstep(1, 1, x); }
