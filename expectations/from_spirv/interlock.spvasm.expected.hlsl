REFUSED
interlock.spvasm: error: HLSL has no fragment shader interlocks, which 'beginInterlock' needs; remove it, or write SPIR-V, GLSL or MSL
interlock.spvasm: error: HLSL has no fragment shader interlocks, which 'endInterlock' needs; remove it, or write SPIR-V, GLSL or MSL
interlock.spvasm: error: HLSL has no fragment shader interlocks, which 'pixel_interlock_ordered' needs; remove it, or write SPIR-V, GLSL or MSL
