struct Data_1 {
  x: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  let _1 = Data.x;
  switch _1 {
    case 1, 3, default {
      if _1 == 1 {
        Data.x = Data.x + 1;
      }
      if _1 != 3 {
        Data.x = Data.x + 2;
      }
      Data.x = Data.x + 3;
    }
    case 4 {
      Data.x = 0;
    }
  }
}
