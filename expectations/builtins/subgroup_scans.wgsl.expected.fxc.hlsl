REFUSED
subgroup_scans.wgsl:4:12: error: subgroupExclusiveAdd needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupExclusiveAdd(v.x), subgroupInclusiveAdd(v.y), subgroupExclusiveMul(v.z), subgroupInclusiveMul(v.w));
      |            ^^^^^^^^^^^^^^^^^^^^
subgroup_scans.wgsl:4:39: error: subgroupInclusiveAdd needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupExclusiveAdd(v.x), subgroupInclusiveAdd(v.y), subgroupExclusiveMul(v.z), subgroupInclusiveMul(v.w));
      |                                       ^^^^^^^^^^^^^^^^^^^^
subgroup_scans.wgsl:4:66: error: subgroupExclusiveMul needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupExclusiveAdd(v.x), subgroupInclusiveAdd(v.y), subgroupExclusiveMul(v.z), subgroupInclusiveMul(v.w));
      |                                                                  ^^^^^^^^^^^^^^^^^^^^
subgroup_scans.wgsl:4:93: error: subgroupInclusiveMul needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupExclusiveAdd(v.x), subgroupInclusiveAdd(v.y), subgroupExclusiveMul(v.z), subgroupInclusiveMul(v.w));
      |                                                                                             ^^^^^^^^^^^^^^^^^^^^
