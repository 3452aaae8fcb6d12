struct Header {
  count: u32,
  items: array<vec2f>,
}

@group(0) @binding(0) var<storage, read_write> bytes: buffer;

@compute @workgroup_size(1)
fn main() {
  (*bufferView<Header>(&bytes, 16)).items[(*bufferView<Header>(&bytes, 16)).count].y = f32(bufferLength(&bytes) + arrayLength(&(*bufferView<Header>(&bytes, 16)).items));
}
