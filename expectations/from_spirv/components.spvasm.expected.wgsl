struct FragmentOutput {
  @location(0) color: vec3f,
}

@fragment
fn main(@location(0) uv: vec4f) -> FragmentOutput {
  let uv_1 = uv.xy;
  let fade = uv.w;
  let color = vec3f(uv_1, fade);
  return FragmentOutput(color);
}
