REFUSED
device_addresses_in_pairs.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
device_addresses_in_pairs.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
