@group(0) @binding(0) var screen: texture_storage_2d<bgra8unorm, write>;

@compute @workgroup_size(1)
fn main() {
  textureStore(screen, vec2i(), vec4f(1.0, 0.5, 0.0, 1.0));
}
