REFUSED
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V or GLSL
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V or GLSL
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V or GLSL
