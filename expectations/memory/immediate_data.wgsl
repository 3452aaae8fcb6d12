struct Push { tint: vec4f, layer: u32 }
var<immediate> push: Push;
@fragment fn main() -> @location(0) vec4f { return push.tint * f32(push.layer); }
