@group(0) @binding(0) var<storage, read_write> shared_color: vec4f;
@fragment fn main(@location(0) given: vec4f) -> @location(0) vec4f {
  var color = given;
  color.rgb *= color.a;
  shared_color.wx = color.xy;
  return color;
}
