REFUSED
input_attachments.spvasm: error: HLSL has no input attachments, which the 'subpass' of 'albedo' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
input_attachments.spvasm: error: HLSL has no input attachments, which the 'subpass' of 'light' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
