REFUSED
layered_images.spvasm: error: GLSL has no cube storage textures, which the 'texture' of 'probes' needs; remove it, or write SPIR-V or WGSL
layered_images.spvasm: error: GLSL has no arrays of 1D textures, which the '1d_array' of 'ramps' needs; remove it, or write SPIR-V or WGSL
layered_images.spvasm: error: GLSL has no multisampled array textures, which the 'texture' of 'views' needs; remove it, or write SPIR-V
