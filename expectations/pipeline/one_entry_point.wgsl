// flags: --entry-point second
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(1) var<uniform> b: f32;
@fragment fn first() -> @location(0) f32 { return a; }
@fragment fn second() -> @location(0) f32 { return b; }
