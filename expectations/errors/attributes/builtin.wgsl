@fragment fn a(@builtin(positon) p: vec4f) {}
@fragment fn b(@builtin(position) p: vec3f) {}
@fragment fn c(@builtin(vertex_index) i: u32) {}
