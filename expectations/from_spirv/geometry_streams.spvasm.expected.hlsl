REFUSED
geometry_streams.spvasm: error: HLSL has no geometry streams, which the 'stream' of 'spilled' needs; use only stream 0, or write SPIR-V or GLSL
