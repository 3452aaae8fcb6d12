#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

struct Data {
  int values[1];
};

static int classify(int value) {
  int score = 0;
  int _1 = value & 3;
  switch (_1) {
    case 0:
    case 1: {
      if (_1 == 0) {
        score += 4;
      }
      score++;
      break;
    }
    default: {
      if (woad_zero == 0u) {
        return -1;
      }
      break;
    }
  }
  return score;
}

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    device Data& data [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  uint last_of_values = internal_values[0].x / 4u - 1u;
  uint3 global_invocation_id_1 = global_invocation_id;
  int total = 0;
  if (7u < internal_values[0].x / 4u) {
    for (int i = 0; i < 8; i++) {
      if (i > 2 && data.values[i] < 0) {
        continue;
      }
      int param = data.values[i];
      total = int(uint(total) + uint(classify(param)));
    }
  } else {
    for (int i = 0; i < 8; i++) {
      if (i > 2 && data.values[min(uint(i), last_of_values)] < 0) {
        continue;
      }
      int param = data.values[min(uint(i), last_of_values)];
      total = int(uint(total) + uint(classify(param)));
    }
  }
  data.values[min(global_invocation_id_1.x, last_of_values)] = total;
}
