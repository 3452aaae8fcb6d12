@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4u { return vec4(vec2u(v), u32(i32(v.x)), 0); }
