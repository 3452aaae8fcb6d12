REFUSED
mesh_stages.wgsl:23:4: error: a task shader needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
   23 | fn plan() -> @builtin(mesh_task_size) vec3u {
      |    ^^^^
