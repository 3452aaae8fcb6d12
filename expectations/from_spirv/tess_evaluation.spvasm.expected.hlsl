REFUSED
tess_evaluation.spvasm: error: HLSL has no tessellation shaders, which 'tess_evaluation' needs; remove it, or write SPIR-V or GLSL
