struct List {
  head: vec4f,
  items: array<vec3f>,
}

@group(0) @binding(0) var<storage> list: List;
@group(0) @binding(1) var<storage, read_write> count: u32;

@compute @workgroup_size(1)
fn main() {
  count = arrayLength(&list.items);
}
