@group(0) @binding(0) var<storage, read_write> items: array<u32>;
@group(0) @binding(1) var picture: texture_2d<f32>;

@compute @workgroup_size(1)
fn main() {
  items[9] = arrayLength(&items) + textureNumLevels(picture);
}
