REFUSED
texel_buffers.spvasm: error: HLSL has no texel buffers, which the 'buffer' of 'sums' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
texel_buffers.spvasm: error: HLSL has no texel buffers, which the 'buffer' of 'weights' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
