#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform weights_block {
  uvec4 data[2];
} weights;
layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;

float[6] load_elements(uint row) {
  float elements[6];
  for (uint i = 0u; i < 6u; i++) {
    uint _1 = i;
    uint _2 = _1 * 4u;
    elements[_1] = uintBitsToFloat(weights.data[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

void main() {
  float all_of[6] = load_elements(0u);
  uint _1 = min(uint(clamp(in_x, 0.0, 4.294967e+09)), 5u) * 4u;
  out_frag_color = uintBitsToFloat(weights.data[_1 >> 4u][(_1 >> 2u) & 3u]) + all_of[5];
}
