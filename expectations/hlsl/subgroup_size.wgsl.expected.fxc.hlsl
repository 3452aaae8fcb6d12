REFUSED
subgroup_size.wgsl:5:4: error: @subgroup_size needs shader model 6.6, which FXC lacks: use --format hlsl --hlsl-shader-model 6.6
    5 | fn main() {}
      |    ^^^^
