REFUSED
narrow_integers.spvasm: error: HLSL has no 16-bit integers, which 'i16' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
narrow_integers.spvasm: error: HLSL has no 16-bit integers, which 'u16' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
narrow_integers.spvasm: error: HLSL has no 8-bit integers, which 'u8' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
narrow_integers.spvasm: error: HLSL has no 8-bit integers, which 'i8' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
