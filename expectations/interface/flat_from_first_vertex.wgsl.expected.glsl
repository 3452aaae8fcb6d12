REFUSED
flat_from_first_vertex.wgsl:1:14: error: 'id' at location 0 is flat and comes from a primitive's first vertex, but OpenGL ES takes the last; if any vertex will do, write '@interpolate(flat, either)' in WGSL, and if the host provides the first, say so with --glsl-first-vertex
    1 | @fragment fn main(@location(0) @interpolate(flat) id: i32) -> @location(0) i32 { return id; }
      |              ^^^^
