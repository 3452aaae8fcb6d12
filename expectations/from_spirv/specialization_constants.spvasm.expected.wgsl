struct Data_1 {
  x: i32,
}

@id(1) override count: i32 = 4;
@id(2) override twice: bool = true;
@id(0) override constant_0: u32 = 1u;
var<workgroup> tile: array<i32, count * 2>;
@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(constant_0)
fn main() {
  tile[Data.x] = select(1, 2, twice);
  Data.x = tile[0];
}
