enable subgroups;
@group(0) @binding(0) var<storage, read_write> v: vec4i;
@compute @workgroup_size(8) fn main() {
  v = vec4(subgroupShuffle(v.x, v.y), subgroupShuffleUp(v.y, 1), subgroupShuffleDown(v.z, 2), subgroupShuffleXor(v.w, 3));
  v.x = subgroupBroadcast(v.x, 1) + subgroupBroadcastFirst(v.y);
}
