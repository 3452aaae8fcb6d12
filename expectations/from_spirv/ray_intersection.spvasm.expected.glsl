REFUSED
ray_intersection.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'reportIntersection' needs; use --glsl-version vulkan
ray_intersection.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'reportIntersection' needs; use --glsl-version vulkan
ray_intersection.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which 'intersection' needs; use --glsl-version vulkan
ray_intersection.spvasm: error: GLSL for OpenGL has no ray tracing pipelines, which the 'hit_attribute' of 'depth' needs; use --glsl-version vulkan
