REFUSED
narrow_scalar_layout.spvasm: error: GLSL ES has no 16-bit integers, which 'u16' needs; use desktop GLSL (--glsl-desktop)
narrow_scalar_layout.spvasm: error: GLSL ES has no 8-bit integers, which 'u8' needs; use desktop GLSL (--glsl-desktop)
