REFUSED
mesh_stage.spvasm: error: a mesh shader needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
