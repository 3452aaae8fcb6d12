REFUSED
varying_shuffle.spvasm: error: subgroupShuffleXor needs shader model 6.0, which FXC lacks: use --format hlsl
