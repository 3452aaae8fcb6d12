#include <metal_stdlib>
using namespace metal;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    texture_buffer<float> weights [[texture(0)]],
    texture_buffer<float, access::write> sums [[texture(1)]]) {
  uint3 global_invocation_id_1 = global_invocation_id;
  int i = int(global_invocation_id_1.x);
  sums.write(weights.read(min(uint(i), weights.get_width() - 1u)) * float(int(weights.get_width())), uint(i));
}
