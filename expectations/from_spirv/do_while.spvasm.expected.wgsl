struct Data_1 {
  x: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  loop {
    if Data.x == 5 {
      continue;
    }
    Data.x = Data.x + 2;
    continuing {
      let _1 = Data.x + 1;
      Data.x = _1;
      break if !(_1 < 9);
    }
  }
}
