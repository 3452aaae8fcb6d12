enable subgroups;
fn f(i: u32) { _ = subgroupBroadcast(1.0, i); _ = quadBroadcast(1.0, 4); _ = subgroupShuffle(1.0, 128); }
