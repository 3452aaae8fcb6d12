#include <metal_stdlib>
using namespace metal;

struct Tap {
  array<float, 3> weights;
};

struct Kernel {
  float4 scale;
  Tap tap;
};

struct Result {
  int which;
  float sum;
};

struct Tap_1 {
  array<float, 3> weights;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    constant Kernel* _buffer0 [[buffer(0)]],
    constant Kernel* _buffer1 [[buffer(1)]],
    device Result& Result_1 [[buffer(4)]]) {
  array<constant Kernel*, 2> kernels = {_buffer0, _buffer1};
  array<float, 3> _1 = (*kernels[min(uint(Result_1.which), 1u)]).tap.weights;
  Tap_1 tap = Tap_1{};
  tap.weights[0] = _1[0];
  tap.weights[1] = _1[1];
  tap.weights[2] = _1[2];
  int _2 = 1;
  Result_1.sum = tap.weights[1] * (*kernels[min(uint(Result_1.which), 1u)]).scale.x + (*kernels[_2]).tap.weights[min(uint(Result_1.which), 2u)];
}
