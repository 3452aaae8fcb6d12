#include <metal_stdlib>
using namespace metal;

struct Own {
  float scale;
  uint index;
};

struct Immediates {
  Own own;
  uint word;
  char _padding2[8];
  uint word_1;
};

static float fetch(texture2d<float> image, constant Immediates& immediates) {
  return image.read(uint2(immediates.own.index), immediates.own.index).x;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void run(
    const device float* trusted [[buffer(0)]],
    device float* sized [[buffer(1)]],
    const device float* moving [[buffer(2)]],
    texture2d<float> image [[texture(3)]],
    constant Immediates& immediates [[buffer(3)]],
    constant array<uint4, 1>& internal_values [[buffer(4)]]) {
  uint last_of_sized = immediates.word_1 / 4u - 1u;
  uint last_of_moving = internal_values[0].x / 4u - 1u;
  sized[min(immediates.own.index, last_of_sized)] = trusted[immediates.own.index] * immediates.own.scale + moving[min(immediates.own.index, last_of_moving)] + fetch(image, immediates);
}
