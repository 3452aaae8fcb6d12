@fragment fn a(@location(0) i: i32) {}
@fragment fn b(@location(0) @interpolate(flat, centroid) x: f32) {}
@fragment fn c(@builtin(position) @interpolate(linear) p: vec4f) {}
