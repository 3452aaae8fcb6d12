REFUSED
vertex_builtins.spvasm: error: HLSL has no base vertex or base instance, which 'base_vertex' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
vertex_builtins.spvasm: error: HLSL has no base vertex or base instance, which 'base_instance' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
vertex_builtins.spvasm: error: HLSL has no cull distances, which 'cull_distances' needs; remove it, or write SPIR-V, GLSL or MSL
vertex_builtins.spvasm: error: HLSL has no layered rendering, which 'layer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
