struct Data_1 {
  x: u32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;
var<workgroup> total: u32;

@compute @workgroup_size(1)
fn main() {
  Data.x = total;
}
