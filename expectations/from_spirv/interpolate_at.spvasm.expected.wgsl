REFUSED
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolateAtCentroid' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolateAtCentroid' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolateAtSample' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolateAtOffset' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolant' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
interpolate_at.spvasm: error: WGSL has no interpolation at a chosen place, which 'interpolant' needs; declare the input 'centroid' or 'sample', or write SPIR-V, GLSL, HLSL or MSL
