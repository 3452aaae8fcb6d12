#include <metal_stdlib>
using namespace metal;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    texture2d_array<float> ramps [[texture(0)]],
    texture2d_ms_array<float> views [[texture(1)]],
    texturecube_array<float, access::write> probes [[texture(2)]]) {
  uint3 global_invocation_id_1 = global_invocation_id;
  int3 at = int3(global_invocation_id_1);
  uint _1 = min(1u, ramps.get_num_mip_levels() - 1u);
  uint _2 = uint(at.z);
  probes.write(ramps.read(min(uint2(int2(at.x, 0)), max(uint2(ramps.get_width(), ramps.get_height()) >> uint2(_1), uint2(1u)) - uint2(1u)), min(uint(at.z), ramps.get_array_size() - 1u), _1) + views.read(min(uint2(at.xy), uint2(views.get_width(), views.get_height()) - uint2(1u)), min(uint(at.z), views.get_array_size() - 1u), min(2u, views.get_num_samples() - 1u)), uint3(at).xy, _2 % 6u, _2 / 6u);
}
