struct Größe { 幅: f32 }
fn δ(größe: Größe) -> f32 { return größe.幅; }
@fragment fn 主(@location(0) θ: f32) -> @location(0) f32 { return δ(Größe(θ)); }
