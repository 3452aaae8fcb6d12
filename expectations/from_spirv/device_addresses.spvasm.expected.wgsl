REFUSED
device_addresses.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: WGSL has no buffer device addresses, which 'devicePointer' needs; bind the buffer and pass an index, or write SPIR-V, GLSL or MSL
