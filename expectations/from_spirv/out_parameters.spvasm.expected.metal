#include <metal_stdlib>
using namespace metal;

struct modf_result_f32 {
  float fract_1;
  float whole;
};

struct Data {
  float2 v;
};

static void split(float x, thread float& whole, thread float& sum) {
  float _1 = trunc(x);
  modf_result_f32 _2 = modf_result_f32{x - _1, _1};
  whole = _2.whole;
  sum += _2.fract_1;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  float param = Data_1.v.x;
  float param_1 = Data_1.v.y;
  float param_2 = 0.0f;
  split(param, param_2, param_1);
  ((device float*)&Data_1.v)[0u] = param_2;
  ((device float*)&Data_1.v)[1u] = param_1;
}
