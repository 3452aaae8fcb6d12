@fragment fn main(@invariant @location(0) x: f32) {}
