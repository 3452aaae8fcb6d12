REFUSED
wide_atomics.spvasm: error: WGSL has no atomics on 64-bit integers, which the 'atomic' of 'Depths' needs; use atomics of 32 bits, or write SPIR-V, GLSL, HLSL or MSL
wide_atomics.spvasm: error: WGSL has no atomics on 64-bit integers, which the 'r64uint' of 'visibility' needs; use atomics of 32 bits, or write SPIR-V, GLSL, HLSL or MSL
