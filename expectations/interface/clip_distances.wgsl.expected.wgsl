enable clip_distances;

struct Out {
  @builtin(position) position: vec4f,
  @builtin(clip_distances) clip: array<f32, 5>,
}

@vertex
fn main(@location(0) p: vec4f) -> Out {
  return Out(p, array<f32, 5>(p.x, p.y, p.z, p.w, 1.0));
}
