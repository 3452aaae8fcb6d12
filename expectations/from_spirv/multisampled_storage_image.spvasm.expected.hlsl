REFUSED
multisampled_storage_image.spvasm: error: HLSL has no multisampled storage textures, which the 'texture' of 'picture' needs; remove it, or write SPIR-V, GLSL or MSL
