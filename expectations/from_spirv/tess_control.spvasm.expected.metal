REFUSED
tess_control.spvasm: error: MSL has no tessellation shaders, which 'tess_control' needs; remove it, or write SPIR-V or GLSL
