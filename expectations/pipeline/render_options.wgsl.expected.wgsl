struct Varyings {
  @builtin(position) position: vec4f,
  @location(5) tint: vec3f,
  @location(3) unread: vec2f,
  @location(1) @interpolate(flat, either) corner: u32,
}

struct Fragment {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

struct Vertex {
  @builtin(vertex_index) index: u32,
  @location(0) position: vec2f,
  @location(1) tint: vec3f,
}

@vertex
fn vs(vertex: Vertex) -> Varyings {
  return Varyings(vec4f(vertex.position, 0.0, 1.0), vertex.tint, vertex.position, vertex.index % 3u);
}

@fragment
fn fs(@builtin(position) position: vec4f, @location(5) tint: vec3f, @location(1) @interpolate(flat, either) corner: u32) -> Fragment {
  return Fragment(vec4f(tint, f32(corner)), position.w);
}
