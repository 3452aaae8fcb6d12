WARNED
infinite_specialization_constant.spvasm: warning: the default of override 'limit' is infinity, which WGSL cannot write; it becomes 3.4027e+38, which the shader reads as infinity

struct FragmentOutput {
  @location(0) color: f32,
}

@id(3) override limit: f32 = 3.4027e+38;

@fragment
fn main(@location(0) x: f32) -> FragmentOutput {
  let color = min(x, value_of_limit());
  return FragmentOutput(color);
}

fn value_of_limit() -> f32 {
  let _1 = 2139095040u;
  return select(limit, bitcast<f32>(_1), limit == 3.4027e+38);
}
