REFUSED
mesh_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which 'setMeshOutputs' needs; use --glsl-version vulkan
mesh_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which 'mesh' needs; use --glsl-version vulkan
mesh_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which the 'task_payload' of 'work' needs; use --glsl-version vulkan
mesh_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which the 'per_primitive' of 'shade' needs; use --glsl-version vulkan
mesh_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which the 'per_primitive' of 'cull_primitive' needs; use --glsl-version vulkan
