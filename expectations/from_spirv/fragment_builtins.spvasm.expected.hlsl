REFUSED
fragment_builtins.spvasm: error: HLSL has no point coordinates, which 'point_coord' needs; Direct3D's points are one pixel wide, so draw quads, or write SPIR-V, GLSL or MSL
