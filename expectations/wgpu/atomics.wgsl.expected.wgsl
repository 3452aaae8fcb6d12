REFUSED
atomics.wgsl:5:48: error: WGSL has no atomics on 64-bit integers, which the 'atomic' of 'totals' needs; use atomics of 32 bits, or write SPIR-V, GLSL, HLSL or MSL
    5 | @group(0) @binding(0) var<storage, read_write> totals: Totals;
      |                                                ^^^^^^
atomics.wgsl:6:27: error: WGSL has no atomics on 64-bit integers, which the 'r64uint' of 'depths' needs; use atomics of 32 bits, or write SPIR-V, GLSL, HLSL or MSL
    6 | @group(0) @binding(1) var depths: texture_storage_2d_array<r64uint, atomic>;
      |                           ^^^^^^
