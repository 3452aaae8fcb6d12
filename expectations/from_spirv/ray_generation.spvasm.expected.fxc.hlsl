REFUSED
ray_generation.spvasm: error: traceRay needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: executeCallable needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: ray_generation needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: ray_payload needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: type needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: shader_record needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_generation.spvasm: error: callable_data needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
