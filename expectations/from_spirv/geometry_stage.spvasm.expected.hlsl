REFUSED
geometry_stage.spvasm: error: HLSL has no geometry shaders, which 'endPrimitive' needs; remove it, or write SPIR-V or GLSL
geometry_stage.spvasm: error: HLSL has no geometry shaders, which 'emitVertex' needs; remove it, or write SPIR-V or GLSL
geometry_stage.spvasm: error: HLSL has no geometry shaders, which 'geometry' needs; remove it, or write SPIR-V or GLSL
geometry_stage.spvasm: error: HLSL has no layered rendering, which the 'layer' of 'layer' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
