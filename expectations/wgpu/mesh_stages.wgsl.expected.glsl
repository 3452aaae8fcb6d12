REFUSED
mesh_stages.wgsl:19:19: error: GLSL for OpenGL has no task or mesh shaders, which the 'task_payload' of 'length' needs; use --glsl-version vulkan
   19 | var<task_payload> length: u32;
      |                   ^^^^^^
mesh_stages.wgsl:23:4: error: GLSL for OpenGL has no task or mesh shaders, which 'emitMeshTasks' needs; use --glsl-version vulkan
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
mesh_stages.wgsl:23:4: error: GLSL for OpenGL has no task or mesh shaders, which 'task' needs; use --glsl-version vulkan
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
