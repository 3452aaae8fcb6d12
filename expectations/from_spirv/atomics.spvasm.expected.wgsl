struct Data_1 {
  lock: atomic<u32>,
  plain: i32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  var old_value: u32;
  loop {
    let _1 = atomicCompareExchangeWeak(&Data.lock, 0u, 1u);
    let _2 = _1.old_value;
    old_value = _2;
    if _1.exchanged | (_2 != 0u) {
      break;
    }
  }
  let _3 = old_value;
  Data.plain = bitcast<i32>(_3 + atomicLoad(&Data.lock));
}
