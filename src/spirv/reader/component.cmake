option(WOAD_SPIRV_READER "Read SPIR-V" ON)
woad_optional_component(WOAD_SPIRV_READER spirv/reader woad_ir SPIRV-Headers::SPIRV-Headers)
