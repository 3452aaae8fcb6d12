@group(0) @binding(0) var<uniform> weights: array<f32, 6>;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 { let all_of = weights; return weights[u32(x)] + all_of[5]; }
