enable subgroups;

struct Data_1 {
  a: u32,
  b: f32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@compute @workgroup_size(1)
fn main() {
  Data.a = subgroupClusteredAdd_polyfill(Data.a, 4u);
  Data.b = subgroupExclusiveMin_polyfill(Data.b);
}

@diagnostic(off, subgroup_uniformity)
fn subgroupClusteredAdd_polyfill(a: u32, b: u32) -> u32 {
  let _1 = subgroup_lane();
  let _2 = subgroupBallot(true);
  let _3 = _1 - (_1 & (b - 1u));
  var total = 0u;
  for (var i = 0u; i < b; i++) {
    let _4 = i + _3;
    let _5 = total;
    let _6 = _5 + subgroupShuffle(a, _4);
    total = select(_5, _6, ((_2[_4 >> 5u] >> (_4 & 31u)) & 1u) != 0u);
  }
  return total;
}

@diagnostic(off, subgroup_uniformity)
fn subgroup_lane() -> u32 {
  let _1 = subgroupBallot(true);
  let _2 = subgroupExclusiveAdd(1u);
  var lane: u32;
  for (var i = 0u; i < 7u; i++) {
    let _3 = lane;
    let _4 = _3 | (64u >> i);
    let _5 = max(vec4u(_4), vec4u(0, 32, 64, 96)) - vec4u(0, 32, 64, 96);
    let _6 = countOneBits(select(_1 & ((vec4u(1) << (_5 & vec4u(31))) - vec4u(1)), _1, _5 >= vec4u(32)));
    lane = select(_3, _4, _6.x + _6.y + _6.z + _6.w <= _2);
  }
  return lane;
}

@diagnostic(off, subgroup_uniformity)
fn subgroupExclusiveMin_polyfill(a: f32) -> f32 {
  let _1 = subgroup_lane();
  let _2 = subgroupBallot(true);
  let _3 = select(firstLeadingBit(_2) + vec4u(1) + vec4u(0, 32, 64, 96), vec4u(), _2 == vec4u());
  let _4 = max(max(max(_3.x, _3.y), _3.z), _3.w);
  let _5 = 2139095040u;
  var total = bitcast<f32>(_5);
  for (var i = 0u; i < _4; i++) {
    let _6 = i;
    let _7 = total;
    let _8 = min(_7, subgroupShuffle(a, _6));
    total = select(_7, _8, (((_2[_6 >> 5u] >> (_6 & 31u)) & 1u) != 0u) & (_6 < _1));
  }
  return total;
}
