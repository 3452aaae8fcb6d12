REFUSED
sparse_residency.spvasm: error: MSL has no sparse residency, which 'textureSample' needs; remove it, or write SPIR-V
sparse_residency.spvasm: error: MSL has no sparse residency, which 'texelsResident' needs; remove it, or write SPIR-V
sparse_residency.spvasm: error: MSL has no clamp on the level that is sampled, which 'textureSample' needs; remove it, or write SPIR-V
