REFUSED
aliased_buffers.spvasm: error: entry point 'main' uses both 'Words' and 'Floats' at @group(0) @binding(0), and WGSL has no aliased resources that are written; declare one
