REFUSED
geometry_stage.spvasm: error: WGSL has no geometry shaders, which 'endPrimitive' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_stage.spvasm: error: WGSL has no geometry shaders, which 'emitVertex' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
geometry_stage.spvasm: error: WGSL has no geometry shaders, which 'geometry' needs; make the primitives in a compute shader, or write SPIR-V, GLSL or HLSL
