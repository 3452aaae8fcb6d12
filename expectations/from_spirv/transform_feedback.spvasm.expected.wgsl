REFUSED
transform_feedback.spvasm: error: WGSL has no transform feedback, which 'xfb_buffer' needs; write the vertices from a compute shader, or write SPIR-V, GLSL or HLSL
transform_feedback.spvasm: error: WGSL has no transform feedback, which 'xfb_buffer' needs; write the vertices from a compute shader, or write SPIR-V, GLSL or HLSL
transform_feedback.spvasm: error: WGSL has no transform feedback, which 'xfb_buffer' needs; write the vertices from a compute shader, or write SPIR-V, GLSL or HLSL
