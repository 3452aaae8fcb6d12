REFUSED
atomics.wgsl:5:48: error: atomic needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
    5 | @group(0) @binding(0) var<storage, read_write> totals: Totals;
      |                                                ^^^^^^
atomics.wgsl:6:27: error: r64uint needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
    6 | @group(0) @binding(1) var depths: texture_storage_2d_array<r64uint, atomic>;
      |                           ^^^^^^
