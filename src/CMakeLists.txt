find_package(SPIRV-Headers REQUIRED)

# A folder may include only the folders that it links to here, and theirs.
woad_component(base)
woad_component(ir woad_base)
woad_component(raise woad_ir)
woad_component(text woad_ir)
woad_component(wgsl/reader woad_ir)
woad_component(spirv/reader woad_ir SPIRV-Headers::SPIRV-Headers)
woad_component(wgsl/writer woad_raise woad_text)
woad_component(spirv/writer woad_raise SPIRV-Headers::SPIRV-Headers)
woad_component(glsl woad_raise woad_text)
woad_component(hlsl woad_raise woad_text)
woad_component(api woad_wgsl_reader woad_spirv_reader woad_wgsl_writer woad_spirv_writer woad_glsl
               woad_hlsl)
