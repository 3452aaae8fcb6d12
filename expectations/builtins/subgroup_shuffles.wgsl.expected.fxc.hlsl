REFUSED
subgroup_shuffles.wgsl:4:12: error: subgroupShuffle needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1), subgroupShuffleDown(v.z, 2), subgroupShuffleXor(v.w, 3));
      |            ^^^^^^^^^^^^^^^
subgroup_shuffles.wgsl:4:39: error: subgroupShuffleUp needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1), subgroupShuffleDown(v.z, 2), subgroupShuffleXor(v.w, 3));
      |                                       ^^^^^^^^^^^^^^^^^
subgroup_shuffles.wgsl:4:66: error: subgroupShuffleDown needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1), subgroupShuffleDown(v.z, 2), subgroupShuffleXor(v.w, 3));
      |                                                                  ^^^^^^^^^^^^^^^^^^^
subgroup_shuffles.wgsl:4:95: error: subgroupShuffleXor needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   v = vec4(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1), subgroupShuffleDown(v.z, 2), subgroupShuffleXor(v.w, 3));
      |                                                                                               ^^^^^^^^^^^^^^^^^^
subgroup_shuffles.wgsl:5:9: error: subgroupBroadcast needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   v.x = subgroupBroadcast(v.x, 1) + subgroupBroadcastFirst(v.y);
      |         ^^^^^^^^^^^^^^^^^
subgroup_shuffles.wgsl:5:37: error: subgroupBroadcastFirst needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   v.x = subgroupBroadcast(v.x, 1) + subgroupBroadcastFirst(v.y);
      |                                     ^^^^^^^^^^^^^^^^^^^^^^
