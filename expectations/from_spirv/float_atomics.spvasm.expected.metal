REFUSED
float_atomics.spvasm: error: MSL has no atomics on floats, which 'atomicFloatAdd' needs; remove it, or write SPIR-V or WGSL
float_atomics.spvasm: error: MSL has no atomics on floats, which 'atomicFloatAdd' needs; remove it, or write SPIR-V or WGSL
float_atomics.spvasm: error: MSL has no atomics on floats, which the 'atomic' of 'Totals' needs; remove it, or write SPIR-V or WGSL
float_atomics.spvasm: error: MSL has no atomics on floats, which the 'atomic' of 'partial' needs; remove it, or write SPIR-V or WGSL
