REFUSED
device_addresses_in_pairs.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; bind the memory as a storage buffer, or write SPIR-V, GLSL or MSL
device_addresses_in_pairs.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; bind the memory as a storage buffer, or write SPIR-V, GLSL or MSL
