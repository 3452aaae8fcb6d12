REFUSED
vertex_builtins.spvasm: error: GLSL ES has no layer or viewport index from this stage, which 'main' needs; use desktop GLSL (--glsl-desktop)
