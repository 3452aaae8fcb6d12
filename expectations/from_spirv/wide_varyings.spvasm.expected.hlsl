REFUSED
wide_varyings.spvasm: error: 'far_0' has 64-bit components, which a Direct3D signature cannot hold: pass their bits in 32-bit ones
wide_varyings.spvasm: error: 'depth' has 64-bit components, which a Direct3D signature cannot hold: pass their bits in 32-bit ones
