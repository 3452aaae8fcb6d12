REFUSED
barycentrics.spvasm: error: WGSL has no barycentrics or per-vertex inputs, which 'per-vertex input' needs; draw without indices, and pass them from the vertex shader, or write SPIR-V, GLSL, HLSL or MSL
barycentrics.spvasm: error: WGSL has no barycentrics or per-vertex inputs, which 'barycentric' needs; draw without indices, and pass them from the vertex shader, or write SPIR-V, GLSL, HLSL or MSL
