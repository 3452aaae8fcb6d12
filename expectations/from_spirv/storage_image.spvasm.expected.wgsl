@group(0) @binding(0) var picture: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(1)
fn main() {
  textureStore(picture, bitcast<vec2i>(textureDimensions(picture)) - vec2i(1), vec4f(1.0));
}
