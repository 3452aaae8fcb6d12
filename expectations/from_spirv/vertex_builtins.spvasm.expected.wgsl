REFUSED
vertex_builtins.spvasm: error: WGSL has no cull distances, which 'cull_distances' needs; use clip distances, or write SPIR-V, GLSL, HLSL or MSL
