REFUSED
image_atomics.spvasm: error: HLSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
image_atomics.spvasm: error: HLSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
