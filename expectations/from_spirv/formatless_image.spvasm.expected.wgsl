REFUSED
formatless_image.spvasm: error: 'picture' declares no format, which a storage texture in WGSL must have; give --texel-format 0,0=FORMAT, such as rgba8unorm
