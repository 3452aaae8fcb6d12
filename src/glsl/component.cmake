option(WOAD_GLSL_WRITER "Write GLSL" ON)
woad_optional_component(WOAD_GLSL_WRITER glsl woad_raise woad_text)
