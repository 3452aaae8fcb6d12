@fragment fn a(@location(0) x: f32, @location(0) y: f32) {}
@fragment fn b(@location(0) m: mat2x2f) {}
@compute @workgroup_size(1) fn c(@location(0) x: f32) {}
