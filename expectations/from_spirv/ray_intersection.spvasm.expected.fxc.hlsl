REFUSED
ray_intersection.spvasm: error: reportIntersection needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_intersection.spvasm: error: reportIntersection needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_intersection.spvasm: error: intersection needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
ray_intersection.spvasm: error: hit_attribute needs shader model 6.5, which FXC lacks: use --format hlsl --hlsl-shader-model 6.5
