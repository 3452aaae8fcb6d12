REFUSED
bindless.spvasm: error: GLSL for OpenGL has no unsized descriptor arrays, which the 'binding_array' of 'maps' needs; use --glsl-version vulkan
bindless.spvasm: error: GLSL ES has no non-uniform indexing of descriptor arrays, which the 'binding_array' of 'maps' needs; use desktop GLSL (--glsl-desktop)
