REFUSED
coherent_and_volatile.spvasm: error: entry point 'main' writes and reads 'Chain', which is coherent, but WGSL passes values between workgroups only through atomics; use those or a second pass, or if values stay within a workgroup and cross a barrier, remove 'coherent'
