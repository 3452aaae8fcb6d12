REFUSED
task_stage.spvasm: error: a task shader needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
