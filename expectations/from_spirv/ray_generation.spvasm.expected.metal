REFUSED
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which 'traceRay' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which 'executeCallable' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which 'ray_generation' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which the 'ray_payload' of 'color' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which the 'shader_record' of 'Record' needs; remove it, or write SPIR-V, GLSL or HLSL
ray_generation.spvasm: error: MSL has no ray tracing pipelines, which the 'callable_data' of 'gain' needs; remove it, or write SPIR-V, GLSL or HLSL
