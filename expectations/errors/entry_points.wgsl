struct Varyings {
  @location(0) uv: vec2f,
  @location(1) id: u32,
  depth: f32,
}

fn slope(x: f32) -> f32 { return dpdx(x); }

@vertex
fn vertex_main(@builtin(front_facing) facing: bool) -> @location(0) f32 {
  return slope(1.0);
}

@fragment
fn fragment_main(varyings: Varyings) {}

@compute
fn compute_main(@builtin(global_invocation) id: vec3u) {}
