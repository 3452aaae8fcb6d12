REFUSED
fragment_builtins.spvasm: error: MSL has no point coordinates, which 'point_coord' needs; remove it, or write SPIR-V
fragment_builtins.spvasm: error: MSL has no cull distances, which 'cull_distances' needs; remove it, or write SPIR-V
fragment_builtins.spvasm: error: MSL has no sample positions, which 'sample_position' needs; remove it, or write SPIR-V or WGSL
fragment_builtins.spvasm: error: MSL has no layered rendering, which 'layer' needs; remove it, or write SPIR-V or WGSL
fragment_builtins.spvasm: error: MSL has no viewport index, which 'viewport_index' needs; remove it, or write SPIR-V or WGSL
