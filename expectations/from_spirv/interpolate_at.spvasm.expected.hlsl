REFUSED
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolateAtCentroid' needs; remove it, or write SPIR-V, GLSL or MSL
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolateAtCentroid' needs; remove it, or write SPIR-V, GLSL or MSL
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolateAtSample' needs; remove it, or write SPIR-V, GLSL or MSL
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolateAtOffset' needs; remove it, or write SPIR-V, GLSL or MSL
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolant' needs; remove it, or write SPIR-V, GLSL or MSL
interpolate_at.spvasm: error: HLSL has no interpolation at a chosen place, which 'interpolant' needs; remove it, or write SPIR-V, GLSL or MSL
