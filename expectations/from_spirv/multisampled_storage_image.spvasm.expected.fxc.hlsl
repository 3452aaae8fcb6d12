REFUSED
multisampled_storage_image.spvasm: error: texture needs shader model 6.7, which FXC lacks: use --format hlsl --hlsl-shader-model 6.7
