REFUSED
ray_intersection.spvasm: error: WGSL has no ray tracing pipelines, which 'reportIntersection' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_intersection.spvasm: error: WGSL has no ray tracing pipelines, which 'reportIntersection' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_intersection.spvasm: error: WGSL has no ray tracing pipelines, which 'intersection' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_intersection.spvasm: error: WGSL has no ray tracing pipelines, which the 'hit_attribute' of 'depth' needs; remove it, or write SPIR-V, GLSL or HLSL
