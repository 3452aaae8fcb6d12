REFUSED
clocks.spvasm: error: WGSL has no shader clocks, which 'subgroupClock' needs; use timestamp queries, or write SPIR-V or GLSL
clocks.spvasm: error: WGSL has no shader clocks, which 'deviceClock' needs; use timestamp queries, or write SPIR-V or GLSL
clocks.spvasm: error: WGSL has no shader clocks, which 'subgroupClock' needs; use timestamp queries, or write SPIR-V or GLSL
