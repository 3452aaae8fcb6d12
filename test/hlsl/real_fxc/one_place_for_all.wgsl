// Every invocation stores in one place what FXC takes to vary.
@group(0) @binding(0) var<storage, read_write> data: array<vec2u, 4>;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, write>;
var<workgroup> last: u32;

fn keep(value: u32) { last = value; }

@compute @workgroup_size(2)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  keep(id.x / 2);
  workgroupBarrier();
  data[group.x] = data[3] + last;
  textureStore(image, group.xy, vec4(last));
}
