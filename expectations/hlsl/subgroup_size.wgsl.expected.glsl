REFUSED
subgroup_size.wgsl:5:4: error: GLSL cannot ask for a subgroup size; remove '@subgroup_size', or write SPIR-V or HLSL
    5 | fn main() {}
      |    ^^^^
