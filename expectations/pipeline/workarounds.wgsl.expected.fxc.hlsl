REFUSED
workarounds.wgsl:19:19: error: subgroupBroadcast needs shader model 6.0, which FXC lacks: use --format hlsl
   19 |   data[5].x = f32(subgroupBroadcast(f16(v.y), 0));
      |                   ^^^^^^^^^^^^^^^^^
