REFUSED
layered_images.spvasm: error: WGSL has no multisampled array textures, which the 'texture' of 'views' needs; bind a multisampled texture for each layer, or write SPIR-V, GLSL, HLSL or MSL
