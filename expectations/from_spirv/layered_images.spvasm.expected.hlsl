REFUSED
layered_images.spvasm: error: HLSL has no cube storage textures, which the 'texture' of 'probes' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
layered_images.spvasm: error: HLSL has no arrays of 1D textures, which the '1d_array' of 'ramps' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
layered_images.spvasm: error: HLSL has no multisampled array textures, which the 'texture' of 'views' needs; remove it, or write SPIR-V, GLSL or MSL
