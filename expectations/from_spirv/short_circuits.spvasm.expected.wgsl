struct Data_1 {
  x: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  if (Data.x > 0 && bump()) || bump() {
    Data.x = 0;
  }
}

fn bump() -> bool {
  let _1 = Data.x;
  Data.x = _1 + 1;
  return _1 > 2;
}
