REFUSED
subgroup_clusters_and_scans.spvasm: error: subgroupClusteredAdd needs shader model 6.0, which FXC lacks: use --format hlsl
subgroup_clusters_and_scans.spvasm: error: subgroupExclusiveMin needs shader model 6.0, which FXC lacks: use --format hlsl
