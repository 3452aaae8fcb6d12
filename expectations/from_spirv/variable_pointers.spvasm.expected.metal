#include <metal_stdlib>
using namespace metal;

struct Data {
  uint count;
  uint2 pair;
  uint rest[1];
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& data [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  uint last_of_rest = (internal_values[0].x - 16u) / 4u - 1u;
  uint _1 = data.count;
  uint3 _2 = _1 < 2u ? uint3(4u, 0u, 0u) : uint3(6u, 0u, 0u);
  uint3 _3 = uint3(_2.x, _2.y + _1, _2.z);
  uint _4 = _3.y;
  switch (_3.x) {
    case 2u: {
      data.count = 1u;
      break;
    }
    case 4u: {
      ((device uint*)&data.pair)[min(_4, 1u)] = 1u;
      break;
    }
    case 6u: {
      data.rest[min(_4, last_of_rest)] = 1u;
      break;
    }
    default: {
      break;
    }
  }
}
