REFUSED
extended_sampling.spvasm: error: textureSample needs shader model 6.7, which FXC lacks: use --format hlsl --hlsl-shader-model 6.7
