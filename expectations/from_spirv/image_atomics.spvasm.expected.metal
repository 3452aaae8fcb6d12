REFUSED
image_atomics.spvasm: error: MSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V or WGSL
image_atomics.spvasm: error: MSL has no texture atomics, which 'texelPointer' needs; remove it, or write SPIR-V or WGSL
