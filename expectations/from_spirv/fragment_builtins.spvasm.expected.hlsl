REFUSED
fragment_builtins.spvasm: error: HLSL has no point coordinates, which 'point_coord' needs; remove it, or write SPIR-V, GLSL or MSL
fragment_builtins.spvasm: error: HLSL has no cull distances, which 'cull_distances' needs; remove it, or write SPIR-V, GLSL or MSL
fragment_builtins.spvasm: error: HLSL has no sample positions, which 'sample_position' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
fragment_builtins.spvasm: error: HLSL has no layered rendering, which 'layer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
fragment_builtins.spvasm: error: HLSL has no viewport index, which 'viewport_index' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
