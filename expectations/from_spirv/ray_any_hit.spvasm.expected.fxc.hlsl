REFUSED
ray_any_hit.spvasm: error: terminateRay needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_any_hit.spvasm: error: ignoreIntersection needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_any_hit.spvasm: error: any_hit needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_any_hit.spvasm: error: hit_attribute needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_any_hit.spvasm: error: incoming_ray_payload needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
