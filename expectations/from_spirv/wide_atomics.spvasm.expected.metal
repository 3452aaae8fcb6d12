REFUSED
wide_atomics.spvasm: error: MSL has no texture atomics but on 32-bit integers, which 'atomicMax' needs; remove it, or write SPIR-V
