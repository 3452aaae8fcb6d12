@group(1) @binding(3) var<uniform> time: f32;
@fragment fn main() -> @location(0) f32 { return time; }
