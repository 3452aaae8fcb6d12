@group(1) @binding(2) var texture: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(0) var<storage> linear: vec4f;

@compute @workgroup_size(1)
fn float4() {
  textureStore(texture, vec2i(), linear);
}
