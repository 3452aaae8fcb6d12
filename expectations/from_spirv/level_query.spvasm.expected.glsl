REFUSED
level_query.spvasm: error: GLSL ES has no query of the level that would be sampled, which 'textureQueryLevel' needs; use desktop GLSL (--glsl-desktop)
