REFUSED
multisampled_storage_image.spvasm: error: GLSL has no multisampled storage textures, which the 'texture' of 'picture' needs; remove it, or write SPIR-V
