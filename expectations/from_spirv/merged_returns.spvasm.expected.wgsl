struct Data_1 {
  x: array<i32, 4>,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  var _1: i32;
  switch 0u {
    default {
      var _2: i32;
      var _3: bool;
      for (var _4 = 0;; _4++) {
        if !(_4 < 4) {
          _2 = 0;
          _3 = false;
          break;
        }
        if Data.x[_4] == 7 {
          _2 = _4;
          _3 = true;
          break;
        }
      }
      if _3 {
        _1 = _2;
        break;
      }
      _1 = -1;
    }
  }
  Data.x[0] = _1;
}
