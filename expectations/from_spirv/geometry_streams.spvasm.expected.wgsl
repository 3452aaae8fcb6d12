REFUSED
geometry_streams.spvasm: error: WGSL has no geometry shaders, which 'emitVertex' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no geometry shaders, which 'emitVertex' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no geometry shaders, which 'endPrimitive' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no geometry shaders, which 'geometry' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no transform feedback, which the 'xfb_buffer' of 'kept' needs; write the vertices from a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no transform feedback, which the 'xfb_buffer' of 'spilled' needs; write the vertices from a compute shader, or write SPIR-V, GLSL or HLSL
geometry_streams.spvasm: error: WGSL has no geometry streams, which the 'stream' of 'spilled' needs; remove it, or write SPIR-V or GLSL
