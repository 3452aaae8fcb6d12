REFUSED
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which 'rayQueryInitialize' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which 'rayQueryT' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which 'rayQueryProceed' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which 'rayQueryFrontFace' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which 'rayQueryConfirm' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which the 'type' of 'query' needs; use --glsl-version vulkan
ray_query.spvasm: error: GLSL for OpenGL has no ray queries, which the 'type' of 'scene' needs; use --glsl-version vulkan
