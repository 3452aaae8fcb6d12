REFUSED
bindless.spvasm: error: MSL has no descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
bindless.spvasm: error: MSL has no unsized descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
bindless.spvasm: error: MSL has no non-uniform indexing of descriptor arrays, which the 'binding_array' of 'maps' needs; remove it, or write SPIR-V or WGSL
