REFUSED
subgroup_clusters_and_scans.spvasm: error: HLSL has no such subgroup operation, which 'subgroupClusteredAdd' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
subgroup_clusters_and_scans.spvasm: error: HLSL has no such subgroup operation, which 'subgroupExclusiveMin' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
