REFUSED
wide_atomics.spvasm: error: MSL has no textures of 64-bit integers, which 'texelPointer' needs; remove it, or write SPIR-V
