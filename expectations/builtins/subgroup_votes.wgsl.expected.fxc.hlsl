REFUSED
subgroup_votes.wgsl:4:15: error: subgroupElect needs shader model 6.0, which FXC lacks: use --format hlsl
    4 |   let first = subgroupElect();
      |               ^^^^^^^^^^^^^
subgroup_votes.wgsl:5:14: error: subgroupBallot needs shader model 6.0, which FXC lacks: use --format hlsl
    5 |   let mask = subgroupBallot(first);
      |              ^^^^^^^^^^^^^^
subgroup_votes.wgsl:6:15: error: subgroupAll needs shader model 6.0, which FXC lacks: use --format hlsl
    6 |   let every = subgroupAll(v.x > 0);
      |               ^^^^^^^^^^^
subgroup_votes.wgsl:7:15: error: subgroupAny needs shader model 6.0, which FXC lacks: use --format hlsl
    7 |   if every != subgroupAny(v.y > 0) { v = mask; }
      |               ^^^^^^^^^^^
