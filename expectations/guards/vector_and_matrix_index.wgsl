@group(0) @binding(0) var<uniform> i: i32;
@fragment fn main(@location(0) v: vec3f) -> @location(0) vec3f {
  var m = mat2x3f(v, v);
  m[i][i] = v[i];
  return m[1];
}
