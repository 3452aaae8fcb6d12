REFUSED
interlock.spvasm: error: WGSL has no fragment shader interlocks, which 'beginInterlock' needs; use atomics, or separate passes, or write SPIR-V, GLSL, HLSL or MSL
interlock.spvasm: error: WGSL has no fragment shader interlocks, which 'endInterlock' needs; use atomics, or separate passes, or write SPIR-V, GLSL, HLSL or MSL
interlock.spvasm: error: WGSL has no fragment shader interlocks, which 'pixel_interlock_ordered' needs; use atomics, or separate passes, or write SPIR-V, GLSL, HLSL or MSL
