option(WOAD_WGSL_WRITER "Write WGSL" ON)
woad_optional_component(WOAD_WGSL_WRITER wgsl/writer woad_raise woad_text)
