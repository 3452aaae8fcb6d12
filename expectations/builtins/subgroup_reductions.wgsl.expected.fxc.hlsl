REFUSED
subgroup_reductions.wgsl:4:12: error: subgroupAdd needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupAdd(v.x), subgroupMul(v.y), subgroupMin(v.z), subgroupMax(v.w));
      |            ^^^^^^^^^^^
subgroup_reductions.wgsl:4:30: error: subgroupMul needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupAdd(v.x), subgroupMul(v.y), subgroupMin(v.z), subgroupMax(v.w));
      |                              ^^^^^^^^^^^
subgroup_reductions.wgsl:4:48: error: subgroupMin needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupAdd(v.x), subgroupMul(v.y), subgroupMin(v.z), subgroupMax(v.w));
      |                                                ^^^^^^^^^^^
subgroup_reductions.wgsl:4:66: error: subgroupMax needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupAdd(v.x), subgroupMul(v.y), subgroupMin(v.z), subgroupMax(v.w));
      |                                                                  ^^^^^^^^^^^
subgroup_reductions.wgsl:5:9: error: subgroupAnd needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   v.x = subgroupAnd(v.x) + subgroupOr(v.y) + u32(subgroupXor(i32(v.z)));
      |         ^^^^^^^^^^^
subgroup_reductions.wgsl:5:28: error: subgroupOr needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   v.x = subgroupAnd(v.x) + subgroupOr(v.y) + u32(subgroupXor(i32(v.z)));
      |                            ^^^^^^^^^^
subgroup_reductions.wgsl:5:50: error: subgroupXor needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   v.x = subgroupAnd(v.x) + subgroupOr(v.y) + u32(subgroupXor(i32(v.z)));
      |                                                  ^^^^^^^^^^^
