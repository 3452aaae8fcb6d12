REFUSED
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'traceRay' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'executeCallable' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'ray_generation' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'ray_payload' of 'color' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray queries, which the 'type' of 'scene' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'shader_record' of 'Record' needs; use --glsl-version vulkan
ray_generation.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'callable_data' of 'gain' needs; use --glsl-version vulkan
