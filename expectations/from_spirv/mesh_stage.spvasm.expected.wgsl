REFUSED
mesh_stage.spvasm: error: WGSL has no task or mesh shaders, which 'setMeshOutputs' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: WGSL has no task or mesh shaders, which 'mesh' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: WGSL has no task or mesh shaders, which the 'task_payload' of 'work' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: WGSL has no task or mesh shaders, which the 'per_primitive' of 'shade' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
mesh_stage.spvasm: error: WGSL has no task or mesh shaders, which the 'per_primitive' of 'cull_primitive' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
