REFUSED
multisampled_storage_image.spvasm: error: MSL has no writes to multisampled textures, which 'textureStore' needs; remove it, or write SPIR-V
