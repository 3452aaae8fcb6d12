REFUSED
device_addresses.spvasm: error: GLSL ES has no 64-bit integers, which 'u64' needs; use desktop GLSL (--glsl-desktop)
device_addresses.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
device_addresses.spvasm: error: GLSL ES has no 64-bit integers, which 'i64' needs; use desktop GLSL (--glsl-desktop)
device_addresses.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
device_addresses.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
device_addresses.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
device_addresses.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
