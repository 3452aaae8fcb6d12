@group(0) @binding(0) var line: texture_storage_1d<rg11b10ufloat, write>;

@compute @workgroup_size(1)
fn main() {
  textureStore(line, textureDimensions(line) - 1u, vec4f(1.0));
}
