// flags: --immediate-buffer 1,4
var<immediate> tint: vec4f;
@fragment fn main() -> @location(0) vec4f { return tint; }
