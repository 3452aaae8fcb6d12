REFUSED
sparse_residency.spvasm: error: HLSL has no sparse residency, which 'textureSample' needs; remove it, or write SPIR-V, GLSL or MSL
sparse_residency.spvasm: error: HLSL has no sparse residency, which 'texelsResident' needs; remove it, or write SPIR-V, GLSL or MSL
sparse_residency.spvasm: error: HLSL has no clamp on the level that is sampled, which 'textureSample' needs; remove it, or write SPIR-V, GLSL or MSL
