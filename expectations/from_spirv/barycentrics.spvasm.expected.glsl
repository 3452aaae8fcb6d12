REFUSED
barycentrics.spvasm: error: GLSL ES 3.10 has no barycentrics or per-vertex inputs, which 'per-vertex input' needs; use --glsl-version 320es
barycentrics.spvasm: error: GLSL ES 3.10 has no barycentrics or per-vertex inputs, which 'barycentric' needs; use --glsl-version 320es
