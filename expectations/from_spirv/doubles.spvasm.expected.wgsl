REFUSED
doubles.spvasm: error: WGSL has no 64-bit floats, which 'f64' needs; use 32 bits, or write SPIR-V, GLSL or HLSL
