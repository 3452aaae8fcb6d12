REFUSED
sparse_residency.spvasm: error: GLSL ES has no sparse residency, which 'textureSample' needs; use desktop GLSL (--glsl-desktop)
sparse_residency.spvasm: error: GLSL ES has no sparse residency, which 'texelsResident' needs; use desktop GLSL (--glsl-desktop)
sparse_residency.spvasm: error: GLSL ES has no clamp on the level that is sampled, which 'textureSample' needs; use desktop GLSL (--glsl-desktop)
