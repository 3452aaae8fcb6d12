REFUSED
mesh_stage.spvasm: error: MSL has no task or mesh shaders, which 'setMeshOutputs' needs; remove it, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: MSL has no task or mesh shaders, which 'mesh' needs; remove it, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: MSL has no task or mesh shaders, which the 'task_payload' of 'work' needs; remove it, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: MSL has no task or mesh shaders, which the 'per_primitive' of 'shade' needs; remove it, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: MSL has no task or mesh shaders, which the 'per_primitive' of 'cull_primitive' needs; remove it, or write SPIR-V, GLSL or HLSL
