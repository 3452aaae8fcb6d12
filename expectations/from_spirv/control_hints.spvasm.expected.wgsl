struct Data_1 {
  x: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 2; i++) {
    Data.x = Data.x + i;
  }
  if Data.x > 0 {
    Data.x = 1;
  }
}
