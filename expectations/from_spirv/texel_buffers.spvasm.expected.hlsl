REFUSED
texel_buffers.spvasm: error: HLSL has no texel buffers, which the 'buffer' of 'sums' needs; remove it, or write SPIR-V or WGSL
texel_buffers.spvasm: error: HLSL has no texel buffers, which the 'buffer' of 'weights' needs; remove it, or write SPIR-V or WGSL
