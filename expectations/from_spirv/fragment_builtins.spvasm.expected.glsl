REFUSED
fragment_builtins.spvasm: error: GLSL has no point coordinates, which 'point_coord' needs; remove it, or write SPIR-V or MSL
fragment_builtins.spvasm: error: GLSL has no cull distances, which 'cull_distances' needs; remove it, or write SPIR-V or MSL
fragment_builtins.spvasm: error: GLSL has no sample positions, which 'sample_position' needs; remove it, or write SPIR-V, WGSL or MSL
fragment_builtins.spvasm: error: GLSL has no layered rendering, which 'layer' needs; remove it, or write SPIR-V, WGSL or MSL
fragment_builtins.spvasm: error: GLSL has no viewport index, which 'viewport_index' needs; remove it, or write SPIR-V, WGSL or MSL
