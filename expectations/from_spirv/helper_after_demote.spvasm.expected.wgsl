REFUSED
helper_after_demote.spvasm: error: WGSL has no test for helper invocations, which 'isHelperInvocation' needs; remove the test, since a helper's writes have no effect, or write SPIR-V, GLSL, HLSL or MSL
helper_after_demote.spvasm: error: WGSL has no test for helper invocations, which 'isHelperInvocation' needs; remove the test, since a helper's writes have no effect, or write SPIR-V, GLSL, HLSL or MSL
