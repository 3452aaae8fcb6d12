REFUSED
barycentrics.spvasm: error: per-vertex input needs shader model 6.1, which FXC lacks: use --format hlsl --hlsl-shader-model 6.1
barycentrics.spvasm: error: barycentric needs shader model 6.1, which FXC lacks: use --format hlsl --hlsl-shader-model 6.1
