#version 450
layout(local_size_x = 16) in;
layout(constant_id = 3) const int kRounds = 5;

layout(std430, set = 0, binding = 0) readonly buffer Seeds { float seeds[]; };
layout(std430, set = 0, binding = 1) buffer Results {
  uint total;
  int results[];
};
shared int tile[16];

int churn(int value, inout int steps) {
  for (int round = 0; round < kRounds; ++round) {
    switch (value & 3) {
      case 0: value += 7;
      case 1: value *= 3; break;
      case 2: value -= 9; continue;
      default: if (value > 40) return -value;
    }
    do { value += ++steps; } while (abs(value) % 5 > 2);
  }
  return value;
}

void main() {
  uint i = gl_LocalInvocationIndex;
  int steps = 0;
  tile[i] = churn(int(seeds[i]) + 50, steps);
  barrier();
  results[i] = tile[15u - i] / 3 + findMSB(steps) + bitfieldExtract(tile[i], 1, 4);
  atomicAdd(total, uint(steps));
}
