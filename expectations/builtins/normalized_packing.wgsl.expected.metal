#include <metal_stdlib>
using namespace metal;

static float2 unpack_2x16_unorm(uint a) {
  return float2((uint2(a) << uint2(16u, 0u)) >> uint2(16u)) / float2(65535.0f);
}

static float2 unpack_2x16_snorm(uint a) {
  return max(float2(int2(uint2(a) << uint2(16u, 0u)) >> uint2(16u)) / float2(32767.0f), float2(-1.0f));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device uint4& v [[buffer(0)]]) {
  v = uint4(pack_float_to_snorm4x8(unpack_unorm4x8_to_float(v.x)), pack_float_to_unorm4x8(unpack_snorm4x8_to_float(v.y)), pack_float_to_snorm2x16(unpack_2x16_unorm(v.z)), pack_float_to_unorm2x16(unpack_2x16_snorm(v.w)));
}
