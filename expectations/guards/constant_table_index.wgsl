const weights = array(0.25, 0.5, 0.25);
@group(0) @binding(0) var<uniform> i: u32;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 { return weights[i] * array(x, 1)[i]; }
