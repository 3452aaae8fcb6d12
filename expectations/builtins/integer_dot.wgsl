@group(0) @binding(0) var<storage, read_write> v: vec3i;
@compute @workgroup_size(1) fn main() { v.x = dot(v, v.zyx); }
