REFUSED
tess_evaluation.spvasm: error: MSL has no tessellation shaders, which 'tess_evaluation' needs; remove it, or write SPIR-V or GLSL
