REFUSED
doubles.spvasm: error: MSL has no 64-bit floats, which 'f64' needs; remove it, or write SPIR-V, GLSL or HLSL
