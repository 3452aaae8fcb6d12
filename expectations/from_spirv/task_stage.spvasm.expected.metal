REFUSED
task_stage.spvasm: error: MSL has no task or mesh shaders, which 'emitMeshTasks' needs; remove it, or write SPIR-V, GLSL or HLSL
task_stage.spvasm: error: MSL has no task or mesh shaders, which 'task' needs; remove it, or write SPIR-V, GLSL or HLSL
task_stage.spvasm: error: MSL has no task or mesh shaders, which the 'task_payload' of 'work' needs; remove it, or write SPIR-V, GLSL or HLSL
