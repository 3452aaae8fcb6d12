REFUSED
ray_query.spvasm: error: WGSL has no ray queries, which 'rayQueryInitialize' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which 'rayQueryT' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which 'rayQueryProceed' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which 'rayQueryFrontFace' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which 'rayQueryConfirm' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which the 'type' of 'query' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
ray_query.spvasm: error: WGSL has no ray queries, which the 'type' of 'scene' needs; remove it, or write SPIR-V, GLSL, HLSL or MSL
