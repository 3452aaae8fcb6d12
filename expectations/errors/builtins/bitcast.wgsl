fn f(x: f32) { _ = bitcast<vec2u>(x); _ = bitcast<bool>(x); _ = bitcast<f32>(0x7f800000u); }
