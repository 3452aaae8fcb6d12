REFUSED
helper_after_demote.spvasm: error: HLSL has no test for helper invocations, which 'isHelperInvocation' needs; remove it, or write SPIR-V, GLSL or MSL
helper_after_demote.spvasm: error: HLSL has no test for helper invocations, which 'isHelperInvocation' needs; remove it, or write SPIR-V, GLSL or MSL
