REFUSED
device_addresses.spvasm: error: HLSL has no 64-bit integers, which 'u64' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
device_addresses.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; remove it, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: HLSL has no 64-bit integers, which 'i64' needs; remove it, or write SPIR-V, GLSL, WGSL or MSL
device_addresses.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; remove it, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; remove it, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; remove it, or write SPIR-V, GLSL or MSL
device_addresses.spvasm: error: HLSL has no buffer device addresses, which 'devicePointer' needs; remove it, or write SPIR-V, GLSL or MSL
