#include <metal_stdlib>
using namespace metal;

struct Data {
  float2x2 m;
};

static float2x2 inverse(float2x2 a) {
  float2 _1 = a[0];
  float2 _2 = a[1];
  float2 _3 = float2(_2.y, -_2.x);
  return transpose(float2x2(_3, float2(-_1.y, _1.x))) * (1.0f / dot(_1, _3));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  float2 _1 = Data_1.m[0];
  float2 _2 = Data_1.m[1];
  Data_1.m = inverse(Data_1.m) * float2x2(_1 * _2.x, _1 * _2.y);
}
