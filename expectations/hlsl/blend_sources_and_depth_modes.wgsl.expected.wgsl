enable dual_source_blending;

struct Out {
  @location(0) @blend_src(1) b: vec4f,
  @location(0) @blend_src(0) a: vec4f,
  @builtin(frag_depth, greater) z: f32,
}

@fragment
fn without_position() -> Out {
  return Out();
}

@fragment
fn with_position(@builtin(position) p: vec4f) -> Out {
  return Out(p, p, 1.0);
}
