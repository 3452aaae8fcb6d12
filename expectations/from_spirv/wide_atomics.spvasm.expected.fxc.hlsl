REFUSED
wide_atomics.spvasm: error: atomic needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
wide_atomics.spvasm: error: r64uint needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
