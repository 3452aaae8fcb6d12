struct Targets { @location(2) id: vec2i, @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
@fragment fn main() -> Targets { return Targets(vec2(1), vec4(0.5), 0.25); }
