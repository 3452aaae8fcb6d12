REFUSED
bindless.spvasm: error: GLSL has no descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
bindless.spvasm: error: GLSL has no unsized descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
bindless.spvasm: error: GLSL has no non-uniform indexing of descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
