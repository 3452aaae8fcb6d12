REFUSED
barycentrics.spvasm: error: MSL has no per-vertex inputs, which 'height' needs; remove it, or write SPIR-V
