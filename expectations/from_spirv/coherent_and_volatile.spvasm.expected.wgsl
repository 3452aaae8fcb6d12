REFUSED
coherent_and_volatile.spvasm: error: entry point 'main' writes and reads 'Chain', which is coherent, but WGSL passes values only through atomics, or across a barrier within a workgroup; use those or a second pass, and remove 'coherent'
