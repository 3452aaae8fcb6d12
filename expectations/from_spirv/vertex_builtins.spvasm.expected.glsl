REFUSED
vertex_builtins.spvasm: error: GLSL has no base vertex or base instance, which 'base_vertex' needs; remove it, or write SPIR-V, WGSL or MSL
vertex_builtins.spvasm: error: GLSL has no base vertex or base instance, which 'base_instance' needs; remove it, or write SPIR-V, WGSL or MSL
vertex_builtins.spvasm: error: GLSL has no cull distances, which 'cull_distances' needs; remove it, or write SPIR-V or MSL
vertex_builtins.spvasm: error: GLSL has no layered rendering, which 'layer' needs; remove it, or write SPIR-V, WGSL or MSL
