REFUSED
task_stage.spvasm: error: WGSL has no task or mesh shaders, which 'emitMeshTasks' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
task_stage.spvasm: error: WGSL has no task or mesh shaders, which 'task' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
task_stage.spvasm: error: WGSL has no task or mesh shaders, which the 'task_payload' of 'work' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
