// flags: --wgsl-dialect wgpu
// flags hlsl: --hlsl-shader-model 6.6
// no stand-in hlsl: glslang lacks shader model 6.6
struct Totals { weight: atomic<f32>, nearest: atomic<u64> }
@group(0) @binding(0) var<storage, read_write> totals: Totals;
@group(0) @binding(1) var depths: texture_storage_2d_array<r64uint, atomic>;

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  atomicSub(&totals.weight, 0.5);
  textureAtomicMax(depths, id.xy, 1, u64(id.z) << 32);
  atomicMin(&totals.nearest, textureLoad(depths, id.xy, 0).x | 0x8000000000000000lu);
}
