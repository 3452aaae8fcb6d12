REFUSED
ray_any_hit.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'terminateRay' needs; use --glsl-version vulkan
ray_any_hit.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'ignoreIntersection' needs; use --glsl-version vulkan
ray_any_hit.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'any_hit' needs; use --glsl-version vulkan
ray_any_hit.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'hit_attribute' of 'weights' needs; use --glsl-version vulkan
ray_any_hit.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'incoming_ray_payload' of 'color' needs; use --glsl-version vulkan
