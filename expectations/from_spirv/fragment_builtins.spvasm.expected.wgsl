REFUSED
fragment_builtins.spvasm: error: WGSL has no point coordinates, which 'point_coord' needs; draw each point as a quad, with coordinates of its own, or write SPIR-V, GLSL or MSL
fragment_builtins.spvasm: error: WGSL has no cull distances, which 'cull_distances' needs; use clip distances, or write SPIR-V, GLSL, HLSL or MSL
