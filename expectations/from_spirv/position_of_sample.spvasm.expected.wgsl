struct FragmentOutput {
  @location(0) color: vec2f,
}

const constants = array(vec2f(0.375, 0.125), vec2f(0.875, 0.375), vec2f(0.125, 0.625), vec2f(0.625, 0.875));
@group(0) @binding(0) var<uniform> internal_values: array<vec4u, 1>;

@fragment
fn main(@builtin(position) position: vec4f, @builtin(sample_index) sample_index: u32) -> FragmentOutput {
  let gl_FragCoord = vec4f(floor(position.xy) + select(constants[sample_index], vec2f(0.5), internal_values[0].x == 1u), position.zw);
  let gl_SampleID = bitcast<i32>(sample_index);
  let color = gl_FragCoord.xy * f32(gl_SampleID);
  return FragmentOutput(color);
}
