@group(0) @binding(0) var source: texture_storage_2d<rgba8unorm, read>;
@group(0) @binding(1) var result: texture_storage_3d<rgba16float, write>;
@group(0) @binding(2) var sums: texture_storage_2d_array<r32float, read_write>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(result, id, textureLoad(source, id.xy));
  textureStore(sums, id.xy, id.z, textureLoad(sums, id.xy, id.z) + 1);
}
