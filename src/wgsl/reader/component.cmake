option(WOAD_WGSL_READER "Read WGSL" ON)
woad_optional_component(WOAD_WGSL_READER wgsl/reader woad_ir)
