struct Light { color: vec3f }
fn f(light: Light) { _ = light.colour; _ = light[0]; }
