option(WOAD_HLSL_WRITER "Write HLSL" ON)
woad_optional_component(WOAD_HLSL_WRITER hlsl woad_raise woad_text)
