REFUSED
formatless_image.spvasm: error: HLSL has no storage textures without a format, which the 'texture' of 'picture' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
