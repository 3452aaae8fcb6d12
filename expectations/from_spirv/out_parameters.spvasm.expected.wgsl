struct Data_1 {
  v: vec2f,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  let param = Data.v.x;
  var param_1 = Data.v.y;
  var param_2: f32;
  split(param, &param_2, &param_1);
  Data.v.x = param_2;
  Data.v.y = param_1;
}

fn split(x: f32, whole: ptr<function, f32>, sum: ptr<function, f32>) {
  let _1 = modf(x);
  *whole = _1.whole;
  *sum += _1.fract;
}
