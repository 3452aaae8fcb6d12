REFUSED
interpolate_at.spvasm: error: 'which' at location 2 is flat and comes from a primitive's first vertex, but OpenGL ES takes the last; if any vertex will do, write '@interpolate(flat, either)' in WGSL, and if the host provides the first, say so with --glsl-first-vertex
