REFUSED
geometry_stage.spvasm: error: MSL has no geometry shaders, which 'endPrimitive' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_stage.spvasm: error: MSL has no geometry shaders, which 'emitVertex' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_stage.spvasm: error: MSL has no geometry shaders, which 'geometry' needs; remove it, or write SPIR-V, GLSL or HLSL
