REFUSED
geometry_streams.spvasm: error: MSL has no geometry shaders, which 'emitVertex' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no geometry shaders, which 'emitVertex' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no geometry shaders, which 'endPrimitive' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no geometry shaders, which 'geometry' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no transform feedback, which the 'xfb_buffer' of 'kept' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no transform feedback, which the 'xfb_buffer' of 'spilled' needs; remove it, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: MSL has no geometry streams, which the 'stream' of 'spilled' needs; remove it, or write SPIR-V or GLSL
