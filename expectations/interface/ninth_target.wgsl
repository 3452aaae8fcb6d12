@fragment fn main() -> @location(8) f32 { return 1; }
