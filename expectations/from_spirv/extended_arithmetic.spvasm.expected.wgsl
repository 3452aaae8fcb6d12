struct Data_1 {
  v: vec4u,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  let _1 = Data.v.x;
  let _2 = _1 + Data.v.y;
  Data.v.y = u32(_2 < _1);
  Data.v.x = _2;
  let _3 = Data.v.z;
  let _4 = Data.v.w;
  let _5 = _3 & 65535u;
  let _6 = _4 & 65535u;
  let _7 = _3 >> 16u;
  let _8 = _4 >> 16u;
  let _9 = _7 * _6 + ((_5 * _6) >> 16u);
  Data.v.w = _3 * _4;
  Data.v.z = _7 * _8 + (((_5 * _8 + (_9 & 65535u)) >> 16u) + (_9 >> 16u));
}
