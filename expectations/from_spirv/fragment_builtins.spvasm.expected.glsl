REFUSED
fragment_builtins.spvasm: error: GLSL ES has no viewport index, which 'viewport_index' needs; use desktop GLSL (--glsl-desktop)
