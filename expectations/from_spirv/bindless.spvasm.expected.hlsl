REFUSED
bindless.spvasm: error: HLSL has no descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
bindless.spvasm: error: HLSL has no unsized descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
bindless.spvasm: error: HLSL has no non-uniform indexing of descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
