REFUSED
four_gather_offsets.spvasm: error: HLSL has no gather offsets that vary, which 'textureGather' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
