REFUSED
mesh_stages.wgsl:19:19: error: MSL has no task or mesh shaders, which the 'task_payload' of 'length' needs; remove it, or write SPIR-V, GLSL or HLSL
   19 | var<task_payload> length: u32;
      |                   ^^^^^^
mesh_stages.wgsl:23:4: error: MSL has no task or mesh shaders, which 'emitMeshTasks' needs; remove it, or write SPIR-V, GLSL or HLSL
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
mesh_stages.wgsl:23:4: error: MSL has no task or mesh shaders, which 'task' needs; remove it, or write SPIR-V, GLSL or HLSL
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
