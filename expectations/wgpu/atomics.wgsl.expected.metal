REFUSED
atomics.wgsl:11:3: error: MSL has no textures of 64-bit integers, which 'texelPointer' needs; remove it, or write SPIR-V
   11 |   textureAtomicMax(depths, id.xy, 1, u64(id.z) << 32);
      |   ^^^^^^^^^^^^^^^^
