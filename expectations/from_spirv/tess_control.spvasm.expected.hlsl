REFUSED
tess_control.spvasm: error: HLSL has no tessellation shaders, which 'tess_control' needs; remove it, or write SPIR-V or GLSL
