REFUSED
subgroup_builtins.wgsl:4:4: error: subgroup_invocation_id needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
subgroup_builtins.wgsl:4:4: error: subgroup_size needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
subgroup_builtins.wgsl:4:4: error: subgroup_id needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
subgroup_builtins.wgsl:4:4: error: num_subgroups needs shader model 6.0, which FXC lacks: use --format hlsl
    4 | fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
      |    ^^^^
