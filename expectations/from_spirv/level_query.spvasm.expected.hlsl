REFUSED
level_query.spvasm: error: HLSL has no query of the level that would be sampled, which 'textureQueryLevel' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
