REFUSED
multisampled_storage_image.spvasm: error: WGSL has no multisampled storage textures, which the 'texture' of 'picture' needs; keep the samples in a storage buffer, or write SPIR-V, GLSL, HLSL or MSL
