REFUSED
clocks.spvasm: error: HLSL has no shader clocks, which 'subgroupClock' needs; remove it, or write SPIR-V or GLSL
clocks.spvasm: error: HLSL has no shader clocks, which 'deviceClock' needs; remove it, or write SPIR-V or GLSL
clocks.spvasm: error: HLSL has no shader clocks, which 'subgroupClock' needs; remove it, or write SPIR-V or GLSL
