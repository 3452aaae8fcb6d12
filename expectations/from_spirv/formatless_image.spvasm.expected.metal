#include <metal_stdlib>
using namespace metal;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    texture2d<float, access::write> picture [[texture(0)]]) {
  uint3 global_invocation_id_1 = global_invocation_id;
  picture.write(float4(1.0f), uint2(int3(global_invocation_id_1).xy));
}
