REFUSED
clocks.spvasm: error: GLSL ES has no shader clocks, which 'subgroupClock' needs; use desktop GLSL (--glsl-desktop)
clocks.spvasm: error: GLSL ES has no shader clocks, which 'deviceClock' needs; use desktop GLSL (--glsl-desktop)
clocks.spvasm: error: GLSL ES has no shader clocks, which 'subgroupClock' needs; use desktop GLSL (--glsl-desktop)
