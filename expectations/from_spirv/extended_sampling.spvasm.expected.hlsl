REFUSED
extended_sampling.spvasm: error: HLSL has no such combination of texture and sampling operands, which 'textureSampleCompare' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
extended_sampling.spvasm: error: HLSL has no such combination of texture and sampling operands, which 'textureSampleCompareLevel' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
extended_sampling.spvasm: error: HLSL has no such combination of texture and sampling operands, which 'textureSampleCompareLevel' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
extended_sampling.spvasm: error: HLSL has no sampling of integer textures, which 'textureSample' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
