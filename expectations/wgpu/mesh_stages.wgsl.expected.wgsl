REFUSED
mesh_stages.wgsl:19:19: error: WGSL has no task or mesh shaders, which the 'task_payload' of 'length' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   19 | var<task_payload> length: u32;
      |                   ^^^^^^
mesh_stages.wgsl:23:4: error: WGSL has no task or mesh shaders, which 'emitMeshTasks' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
mesh_stages.wgsl:23:4: error: WGSL has no task or mesh shaders, which 'task' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
mesh_stages.wgsl:29:4: error: WGSL has no task or mesh shaders, which 'setMeshOutputs' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   29 | fn draw(@builtin(local_invocation_index) i: u32) {
      |    ^^^^
mesh_stages.wgsl:29:4: error: WGSL has no task or mesh shaders, which 'mesh' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   29 | fn draw(@builtin(local_invocation_index) i: u32) {
      |    ^^^^
mesh_stages.wgsl:29:4: error: WGSL has no task or mesh shaders, which the 'per_primitive' of 'hidden' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   29 | fn draw(@builtin(local_invocation_index) i: u32) {
      |    ^^^^
mesh_stages.wgsl:29:4: error: WGSL has no task or mesh shaders, which the 'per_primitive' of 'material' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   29 | fn draw(@builtin(local_invocation_index) i: u32) {
      |    ^^^^
mesh_stages.wgsl:38:4: error: WGSL has no task or mesh shaders, which 'per_primitive' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
   38 | fn shade(@per_primitive @location(0) material: u32) -> @location(0) u32 {
      |    ^^^^^
