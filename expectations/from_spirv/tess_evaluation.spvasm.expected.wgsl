REFUSED
tess_evaluation.spvasm: error: WGSL has no tessellation shaders, which 'tess_evaluation' needs; make the primitives in a compute shader, or write SPIR-V or GLSL
