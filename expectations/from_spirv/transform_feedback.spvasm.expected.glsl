REFUSED
transform_feedback.spvasm: error: GLSL ES has no transform feedback, which 'xfb_buffer' needs; use desktop GLSL (--glsl-desktop)
transform_feedback.spvasm: error: GLSL ES has no transform feedback, which 'xfb_buffer' needs; use desktop GLSL (--glsl-desktop)
transform_feedback.spvasm: error: GLSL ES has no transform feedback, which 'xfb_buffer' needs; use desktop GLSL (--glsl-desktop)
