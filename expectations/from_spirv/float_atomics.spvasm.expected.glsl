REFUSED
float_atomics.spvasm: error: GLSL ES has no atomics on floats, which 'atomicFloatAdd' needs; use desktop GLSL (--glsl-desktop)
float_atomics.spvasm: error: GLSL ES has no atomics on floats, which 'atomicFloatAdd' needs; use desktop GLSL (--glsl-desktop)
float_atomics.spvasm: error: GLSL ES has no atomics on floats, which the 'atomic' of 'Totals' needs; use desktop GLSL (--glsl-desktop)
float_atomics.spvasm: error: GLSL ES has no atomics on floats, which the 'atomic' of 'partial' needs; use desktop GLSL (--glsl-desktop)
