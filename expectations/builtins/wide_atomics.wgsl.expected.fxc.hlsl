REFUSED
wide_atomics.wgsl:7:3: error: atomicStoreMax needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
    7 |   atomicStoreMax(&depths[i], vec2(i, 7));
      |   ^^^^^^^^^^^^^^
wide_atomics.wgsl:8:3: error: atomicStoreMin needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
    8 |   atomicStoreMin(&depths[0], vec2(1, i));
      |   ^^^^^^^^^^^^^^
