REFUSED
barycentrics.spvasm: error: HLSL has no barycentrics or per-vertex inputs, which 'per-vertex input' needs; remove it, or write SPIR-V, GLSL or MSL
barycentrics.spvasm: error: HLSL has no barycentrics or per-vertex inputs, which 'barycentric' needs; remove it, or write SPIR-V, GLSL or MSL
