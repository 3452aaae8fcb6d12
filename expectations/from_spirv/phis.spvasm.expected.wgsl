struct Data_1 {
  a: i32,
  b: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  var _1 = Data.b;
  var _2 = Data.a;
  var _3 = 0;
  loop {
    if !(_3 < 3) {
      break;
    }
    continuing {
      let _4 = _3 + 1;
      let _5 = _1;
      _1 = _2 + _1;
      _2 = _5;
      _3 = _4;
    }
  }
  Data.a = _2;
  Data.b = _1;
}
