struct Totals_1 {
  total: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> Totals: Totals_1;
var<workgroup> partial: atomic<u32>;

@compute @workgroup_size(1)
fn main() {
  var seen = atomicLoad(&partial);
  loop {
    let _1 = seen;
    let _2 = atomicCompareExchangeWeak(&partial, _1, bitcast<u32>(bitcast<f32>(_1) + 1.0));
    if _2.exchanged {
      break;
    }
    seen = _2.old_value;
  }
  let _3 = bitcast<f32>(seen);
  var seen_1 = atomicLoad(&Totals.total);
  loop {
    let _4 = seen_1;
    let _5 = atomicCompareExchangeWeak(&Totals.total, _4, bitcast<u32>(bitcast<f32>(_4) + _3));
    if _5.exchanged {
      break;
    }
    seen_1 = _5.old_value;
  }
}
