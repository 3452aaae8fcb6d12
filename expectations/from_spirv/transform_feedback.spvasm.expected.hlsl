REFUSED
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V
transform_feedback.spvasm: error: HLSL has no transform feedback, which 'xfb_buffer' needs; remove it, or write SPIR-V
