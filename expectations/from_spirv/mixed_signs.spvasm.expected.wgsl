struct Data_1 {
  i: i32,
  u: u32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  let _1 = bitcast<i32>(Data.u);
  let _2 = Data.i % _1;
  Data.i = select(_2, _2 + _1, ((_2 ^ _1) < 0) & (_2 != 0)) + (Data.i >> Data.u);
  Data.u = firstLeadingBit(Data.u) << bitcast<u32>(Data.i);
}
