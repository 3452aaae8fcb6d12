option(WOAD_SPIRV_WRITER "Write SPIR-V" ON)
woad_optional_component(WOAD_SPIRV_WRITER spirv/writer woad_raise SPIRV-Headers::SPIRV-Headers)
