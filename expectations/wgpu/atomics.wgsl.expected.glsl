REFUSED
atomics.wgsl:5:48: error: GLSL ES has no atomics on 64-bit integers, which the 'atomic' of 'totals' needs; use desktop GLSL (--glsl-desktop)
    5 | @group(0) @binding(0) var<storage, read_write> totals: Totals;
      |                                                ^^^^^^
atomics.wgsl:5:48: error: GLSL ES has no atomics on floats, which the 'atomic' of 'totals' needs; use desktop GLSL (--glsl-desktop)
    5 | @group(0) @binding(0) var<storage, read_write> totals: Totals;
      |                                                ^^^^^^
atomics.wgsl:6:27: error: GLSL ES has no atomics on 64-bit integers, which the 'r64uint' of 'depths' needs; use desktop GLSL (--glsl-desktop)
    6 | @group(0) @binding(1) var depths: texture_storage_2d_array<r64uint, atomic>;
      |                           ^^^^^^
atomics.wgsl:10:3: error: GLSL ES has no atomics on floats, which 'atomicFloatAdd' needs; use desktop GLSL (--glsl-desktop)
   10 |   atomicSub(&totals.weight, 0.5);
      |   ^^^^^^^^^
atomics.wgsl:11:20: error: GLSL ES has no 64-bit integers, which 'u64' needs; use desktop GLSL (--glsl-desktop)
   11 |   textureAtomicMax(depths, id.xy, 1, u64(id.z) << 32);
      |                    ^^^^^^
