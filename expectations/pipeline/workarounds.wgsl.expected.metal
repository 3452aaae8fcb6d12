#include <metal_stdlib>
using namespace metal;

static float2 turn(thread float2x2& m, device array<float2, 8>& data) {
  return m * data[0];
}

static uint2 size(texture2d<float> image) {
  return uint2(image.get_width(), image.get_height());
}

static uint integer_dot(uint4 a, uint4 b) {
  uint4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

static uint dot_4xu8(uint a, uint b) {
  return integer_dot((uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u), (uint4(b) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u));
}

static float4 unpack_4x8_unorm(uint a) {
  return float4((uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u)) / float4(255.0f);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<float2, 8>& data [[buffer(0)]],
    texture2d<float> image [[texture(1)]]) {
  threadgroup atomic_uint count;
  float2 v = data[1];
  uint n = uint(min(max(v.x, 0.0f), 4.294967e+09f));
  float2 _1 = as_type<float2>(as_type<uint2>(v) ^ uint2(2147483648u));
  float2 _2 = sign(v) * v;
  data[2] = float2(min(_1.x, _2.x), min(_1.y, _2.y));
  float2x2 argument = float2x2(v, v);
  float2 _3 = turn(argument, data);
  data[3] = v + float2(-2.0f * dot(v, _3)) * _3;
  data[4] = unpack_4x8_unorm(dot_4xu8(n, size(image).x)).xy;
  ((device float*)&data[5])[0u] = float(half(simd_broadcast(float(half(v.y)), ushort(0))));
  atomic_exchange_explicit(&count, n, memory_order_relaxed);
  bool2 flags = bool2(false);
  flags = select(flags, bool2(true), uint2(n & 1u) == uint2(0u, 1u));
  if (n == 1u || n == 900u) {
    data[6] = float2(flags);
  } else {
    data[7] = v;
  }
}
