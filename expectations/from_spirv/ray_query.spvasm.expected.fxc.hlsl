REFUSED
ray_query.spvasm: error: rayQueryInitialize needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: rayQueryT needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: rayQueryProceed needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: rayQueryFrontFace needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: rayQueryConfirm needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: type needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_query.spvasm: error: type needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
