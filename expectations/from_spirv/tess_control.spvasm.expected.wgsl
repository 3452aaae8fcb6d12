REFUSED
tess_control.spvasm: error: WGSL has no tessellation shaders, which 'tess_control' needs; make the primitives in a compute shader, or write SPIR-V or GLSL
