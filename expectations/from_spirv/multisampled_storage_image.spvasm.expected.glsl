REFUSED
multisampled_storage_image.spvasm: error: GLSL ES has no multisampled storage textures, which the 'texture' of 'picture' needs; use desktop GLSL (--glsl-desktop)
