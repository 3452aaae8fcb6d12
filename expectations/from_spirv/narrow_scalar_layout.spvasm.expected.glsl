REFUSED
narrow_scalar_layout.spvasm: error: GLSL has no 16-bit integers, which 'u16' needs; remove it, or write SPIR-V or WGSL
narrow_scalar_layout.spvasm: error: GLSL has no 8-bit integers, which 'u8' needs; remove it, or write SPIR-V or WGSL
