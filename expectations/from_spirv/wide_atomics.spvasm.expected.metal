REFUSED
wide_atomics.spvasm: error: MSL has no 64-bit integers, which 'u64' needs; remove it, or write SPIR-V or WGSL
wide_atomics.spvasm: error: MSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V or WGSL
wide_atomics.spvasm: error: MSL has no atomics on 64-bit integers, which the 'atomic' of 'Depths' needs; remove it, or write SPIR-V
wide_atomics.spvasm: error: MSL has no atomics on 64-bit integers, which the 'r64uint' of 'visibility' needs; remove it, or write SPIR-V
