@group(0) @binding(0) var<storage> bytes: buffer<16>;
fn f() { _ = bufferView<vec4f>(&bytes, 4); _ = bufferView<mat4x4f>(&bytes, 0); _ = bufferView<bool>(&bytes, 0); }
