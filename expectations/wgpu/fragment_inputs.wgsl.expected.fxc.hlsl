REFUSED
fragment_inputs.wgsl:5:4: error: barycentric needs shader model 6.1, which FXC lacks: use --format hlsl --hlsl-shader-model 6.1
    5 | fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
      |    ^^^^
fragment_inputs.wgsl:5:4: error: view_index needs shader model 6.1, which FXC lacks: use --format hlsl --hlsl-shader-model 6.1
    5 | fn main(@builtin(barycentric) weights: vec3f, @builtin(view_index) view: u32,
      |    ^^^^
