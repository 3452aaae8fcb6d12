@fragment fn main(@location(0) color: vec4f) -> @location(0) vec4f { if color.a < 0.5 { discard; } return color; }
