REFUSED
sparse_residency.spvasm: error: WGSL has no sparse residency, which 'textureSample' needs; keep a table of the resident tiles in a texture, or write SPIR-V, GLSL, HLSL or MSL
sparse_residency.spvasm: error: WGSL has no sparse residency, which 'texelsResident' needs; keep a table of the resident tiles in a texture, or write SPIR-V, GLSL, HLSL or MSL
sparse_residency.spvasm: error: WGSL has no clamp on the level that is sampled, which 'textureSample' needs; set the sampler's lodMinClamp, or give the level, or write SPIR-V, GLSL, HLSL or MSL
