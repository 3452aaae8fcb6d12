REFUSED
vertex_builtins.spvasm: error: MSL has no culling by distance, which 'cull_distances' needs; remove it, or write SPIR-V
