REFUSED
fragment_inputs.wgsl:5:4: error: GLSL ES 3.10 has no barycentrics or per-vertex inputs, which 'barycentric' needs; use --glsl-version 320es
    5 | fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
      |    ^^^^
fragment_inputs.wgsl:5:4: error: GLSL for OpenGL has no multiview, which 'view_index' needs; use --glsl-version vulkan
    5 | fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
      |    ^^^^
