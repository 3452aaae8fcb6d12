struct Big {
  values: array<vec4f, 300>,
}

@group(0) @binding(0) var<uniform> i: u32;

@fragment
fn main() -> @location(0) vec4f {
  var big: Big;
  big.values[i].x = 1.0;
  return big.values[7];
}
