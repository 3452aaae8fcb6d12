REFUSED
transform_feedback.spvasm: error: MSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V, GLSL or HLSL
transform_feedback.spvasm: error: MSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V, GLSL or HLSL
transform_feedback.spvasm: error: MSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V, GLSL or HLSL
