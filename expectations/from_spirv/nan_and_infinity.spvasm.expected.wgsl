struct FragmentOutput {
  @location(0) color: vec2f,
}

@fragment
fn main(@location(0) x: f32) -> FragmentOutput {
  let _1 = 2139095040u;
  let _2 = bitcast<f32>(_1);
  var _3: f32;
  if (bitcast<u32>(x) & 2147483647u) == 2139095040u {
    _3 = _2;
  } else {
    _3 = x - 3.0 * floor(x / 3.0);
  }
  let color = vec2f(select(x, 0.0, (bitcast<u32>(x) & 2147483647u) > 2139095040u), _3);
  return FragmentOutput(color);
}
