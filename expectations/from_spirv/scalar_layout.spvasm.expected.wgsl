struct Data_1 {
  a: f32,
  b: array<f32, 3>,
  c: array<array<f32, 3>, 2>,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  let _1 = vec3f(Data.b[0], Data.b[1], Data.b[2]) * Data.a;
  Data.c[1][0] = _1.x;
  Data.c[1][1] = _1.y;
  Data.c[1][2] = _1.z;
}
