@group(0) @binding(0) var<storage, read_write> shared_color: vec4f;

@fragment
fn main(@location(0) given: vec4f) -> @location(0) vec4f {
  var color = given;
  let _1 = color.xyz * color.w;
  color.x = _1.x;
  color.y = _1.y;
  color.z = _1.z;
  let _2 = color.xy;
  shared_color.w = _2.x;
  shared_color.x = _2.y;
  return color;
}
