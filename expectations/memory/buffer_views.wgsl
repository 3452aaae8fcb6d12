struct Header { count: u32, items: array<vec2f> }
@group(0) @binding(0) var<storage, read_write> bytes: buffer;
@compute @workgroup_size(1) fn main() {
  let header = bufferView<Header>(&bytes, 16);
  header.items[header.count].y = f32(bufferLength(&bytes) + arrayLength(&header.items));
}
