REFUSED
wide_atomics.spvasm: error: HLSL has no 64-bit integers, which 'u64' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
wide_atomics.spvasm: error: HLSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
wide_atomics.spvasm: error: HLSL has no atomics on 64-bit integers, which the 'atomic' of 'Depths' needs; remove it, or write SPIR-V, GLSL or MSL
wide_atomics.spvasm: error: HLSL has no atomics on 64-bit integers, which the 'r64uint' of 'visibility' needs; remove it, or write SPIR-V, GLSL or MSL
