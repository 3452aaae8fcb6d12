REFUSED
long_integers.spvasm: error: HLSL has no 64-bit integers, which 'i64' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
long_integers.spvasm: error: HLSL has no 64-bit integers, which 'u64' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
