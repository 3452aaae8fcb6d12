#include <metal_stdlib>
using namespace metal;

struct float4x4_1 {
  float device_1;
  float x_M_PI_F;
  float packed_half3_1;
};

static float median3_1(float thread_1, float x_simd_sum, float x_Upper) {
  return thread_1 + x_simd_sum + x_Upper;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void kernel_1(
    device float4x4_1& constant_1 [[buffer(0)]]) {
  float level_1 = median3_1(constant_1.device_1, constant_1.x_M_PI_F, 1.0f);
  constant_1.packed_half3_1 = level_1;
}
