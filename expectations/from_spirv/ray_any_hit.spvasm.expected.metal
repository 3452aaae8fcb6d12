REFUSED
ray_any_hit.spvasm: error: MSL has no ray tracing pipelines, which 'terminateRay' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_any_hit.spvasm: error: MSL has no ray tracing pipelines, which 'ignoreIntersection' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_any_hit.spvasm: error: MSL has no ray tracing pipelines, which 'any_hit' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_any_hit.spvasm: error: MSL has no ray tracing pipelines, which the 'hit_attribute' of 'weights' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_any_hit.spvasm: error: MSL has no ray tracing pipelines, which the 'incoming_ray_payload' of 'color' needs; remove it, or write SPIR-V, GLSL or HLSL
