REFUSED
interlock.spvasm: error: GLSL ES has no fragment shader interlocks, which 'beginInterlock' needs; use desktop GLSL (--glsl-desktop)
interlock.spvasm: error: GLSL ES has no fragment shader interlocks, which 'endInterlock' needs; use desktop GLSL (--glsl-desktop)
interlock.spvasm: error: GLSL ES has no fragment shader interlocks, which 'pixel_interlock_ordered' needs; use desktop GLSL (--glsl-desktop)
