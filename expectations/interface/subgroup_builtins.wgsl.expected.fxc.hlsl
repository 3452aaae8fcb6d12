REFUSED
subgroup_builtins.wgsl:4:4: error: subgroupElect needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
subgroup_builtins.wgsl:4:4: error: subgroupBroadcastFirst needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
