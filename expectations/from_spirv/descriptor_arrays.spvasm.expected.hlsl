REFUSED
descriptor_arrays.spvasm: error: HLSL has no descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
descriptor_arrays.spvasm: error: HLSL has no descriptor arrays, which the 'binding_array' of 'maps_sampler' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
descriptor_arrays.spvasm: error: HLSL has no descriptor arrays, which the 'binding_array' of 'lights' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
