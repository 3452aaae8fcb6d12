REFUSED
task_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which 'emitMeshTasks' needs; use --glsl-version vulkan
task_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which 'task' needs; use --glsl-version vulkan
task_stage.spvasm: error: GLSL for OpenGL has no task or mesh shaders, which the 'task_payload' of 'work' needs; use --glsl-version vulkan
