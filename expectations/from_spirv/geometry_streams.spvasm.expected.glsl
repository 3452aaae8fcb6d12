REFUSED
geometry_streams.spvasm: error: GLSL ES has no transform feedback, which the 'xfb_buffer' of 'kept' needs; use desktop GLSL (--glsl-desktop)
geometry_streams.spvasm: error: GLSL ES has no transform feedback, which the 'xfb_buffer' of 'spilled' needs; use desktop GLSL (--glsl-desktop)
geometry_streams.spvasm: error: GLSL ES has no geometry streams, which the 'stream' of 'spilled' needs; use desktop GLSL (--glsl-desktop)
