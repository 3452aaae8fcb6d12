enable subgroups;

@group(0) @binding(0) var<storage, read_write> v: vec4i;

@compute @workgroup_size(8)
fn main() {
  v = vec4i(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1u), subgroupShuffleDown(v.z, 2u), subgroupShuffleXor(v.w, 3u));
  v.x = subgroupBroadcast(v.x, 1) + subgroupBroadcastFirst(v.y);
}
