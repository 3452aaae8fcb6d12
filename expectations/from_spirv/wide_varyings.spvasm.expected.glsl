REFUSED
wide_varyings.spvasm: error: GLSL ES has no 64-bit floats, which 'f64' needs; use desktop GLSL (--glsl-desktop)
