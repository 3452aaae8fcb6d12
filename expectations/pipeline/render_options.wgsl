// flags: --options render_options.json
struct Vertex {
  @builtin(vertex_index) index: u32,
  @location(0) position: vec2f,
  @location(1) tint: vec3f,
}

struct Varyings {
  @builtin(position) position: vec4f,
  @location(5) tint: vec3f,
  @location(3) unread: vec2f,
  @location(1) @interpolate(flat, either) corner: u32,
}

@vertex
fn vs(vertex: Vertex) -> Varyings {
  return Varyings(vec4(vertex.position, 0, 1), vertex.tint, vertex.position, vertex.index % 3);
}

struct Fragment {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

@fragment
fn fs(
  @builtin(position) position: vec4f,
  @location(5) tint: vec3f,
  @location(1) @interpolate(flat, either) corner: u32,
) -> Fragment {
  return Fragment(vec4(tint, f32(corner)), position.w);
}
