REFUSED
float_atomics.spvasm: error: HLSL has no atomics on floats, which 'atomicFloatAdd' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
float_atomics.spvasm: error: HLSL has no atomics on floats, which 'atomicFloatAdd' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
float_atomics.spvasm: error: HLSL has no atomics on floats, which the 'atomic' of 'Totals' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
float_atomics.spvasm: error: HLSL has no atomics on floats, which the 'atomic' of 'partial' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
