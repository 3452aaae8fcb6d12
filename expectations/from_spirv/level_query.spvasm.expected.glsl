REFUSED
level_query.spvasm: error: GLSL has no query of the level that would be sampled, which 'textureQueryLevel' needs; remove it, or write SPIR-V or WGSL
