REFUSED
device_addresses_in_pairs.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
device_addresses_in_pairs.spvasm: error: GLSL for OpenGL has no buffer device addresses, which 'devicePointer' needs; use --glsl-version vulkan
