REFUSED
fragment_inputs.wgsl:5:4: error: WGSL has no barycentrics or per-vertex inputs, which 'barycentric' needs; draw without indices, and pass them from the vertex shader, or write SPIR-V, GLSL, HLSL or MSL
    5 | fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
      |    ^^^^
