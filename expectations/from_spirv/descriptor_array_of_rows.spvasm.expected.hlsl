REFUSED
descriptor_array_of_rows.spvasm: error: HLSL has no descriptor arrays, which the 'binding_array' of 'kernels' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
