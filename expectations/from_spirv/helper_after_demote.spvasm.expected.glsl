REFUSED
helper_after_demote.spvasm: error: GLSL has no test for helper invocations, which 'isHelperInvocation' needs; remove it, or write SPIR-V or MSL
helper_after_demote.spvasm: error: GLSL has no test for helper invocations, which 'isHelperInvocation' needs; remove it, or write SPIR-V or MSL
