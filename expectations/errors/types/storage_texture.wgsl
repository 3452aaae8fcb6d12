@group(0) @binding(0) var a: texture_storage_2d<rgb8unorm, write>;
@group(0) @binding(1) var b: texture_storage_2d<rgba8unorm>;
