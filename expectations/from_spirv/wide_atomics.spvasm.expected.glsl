REFUSED
wide_atomics.spvasm: error: GLSL ES has no 64-bit integers, which 'u64' needs; use desktop GLSL (--glsl-desktop)
wide_atomics.spvasm: error: GLSL ES has no atomics on 64-bit integers, which the 'atomic' of 'Depths' needs; use desktop GLSL (--glsl-desktop)
wide_atomics.spvasm: error: GLSL ES has no atomics on 64-bit integers, which the 'r64uint' of 'visibility' needs; use desktop GLSL (--glsl-desktop)
