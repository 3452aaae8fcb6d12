// flags: --rename-all
struct Light { power: f32 }
@group(0) @binding(0) var<uniform> light: Light;
fn shade(albedo: f32) -> f32 { return albedo * light.power; }
@fragment fn paint(@location(0) albedo: f32) -> @location(0) f32 { return shade(albedo); }
