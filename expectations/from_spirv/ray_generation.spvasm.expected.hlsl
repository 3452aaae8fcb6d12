REFUSED
ray_generation.spvasm: error: 'Record' is a shader record buffer, which has no register: make it a uniform buffer, and bind that in a local root signature
