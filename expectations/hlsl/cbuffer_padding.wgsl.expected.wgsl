struct U {
  a: f32,
  b: vec3f,
  m: mat3x3f,
  c: f32,
  d: vec2f,
}

@group(0) @binding(0) var<storage, read_write> o: array<f32, 2>;
@group(2) @binding(3) var<uniform> u: U;

@compute @workgroup_size(1)
fn main() {
  o[0] = u.m[1].z;
  var v = U(o[1], u.b, u.m, 1.0, u.d);
  o[1] = v.c;
}
