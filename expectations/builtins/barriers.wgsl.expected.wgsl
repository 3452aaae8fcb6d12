@group(0) @binding(0) var<storage, read_write> word: u32;
@group(0) @binding(1) var picture: texture_storage_2d<r32uint, read_write>;

@compute @workgroup_size(8)
fn main() {
  textureStore(picture, vec2i(), vec4u(word));
  storageBarrier();
  textureBarrier();
  workgroupBarrier();
  word = textureLoad(picture, vec2i()).x;
}
