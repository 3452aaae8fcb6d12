REFUSED
early_fragment_tests.spvasm: error: entry point 'main' has EarlyFragmentTests and writes memory, but WGSL tests depth and stencil after the shader; remove early_fragment_tests, and test depth in an earlier pass or in the shader
