@group(0) @binding(0) var picture: texture_storage_2d<rgba32sint, read_write>;
@compute @workgroup_size(1) fn main() { textureStore(picture, vec2(1), textureLoad(picture, vec2(0))); }
