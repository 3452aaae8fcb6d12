// flags glsl: --glsl-desktop
// flags hlsl: --hlsl-shader-model 6.6
// no stand-in hlsl: glslang lacks InterlockedMax64
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> depths: array<atomic<vec2u>, 4>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
  atomicStoreMax(&depths[i], vec2(i, 7));
  atomicStoreMin(&depths[0], vec2(1, i));
}
