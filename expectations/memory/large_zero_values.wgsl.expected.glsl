#version 310 es
precision highp float;
precision highp int;

struct Big {
  vec4 values[300];
};

layout(binding = 0, std140) uniform i_block {
  uint data;
} i;
layout(location = 0) out vec4 out_frag_color;

Big zero() {
  Big result;
  for (uint i_1 = 0u; i_1 < 300u; i_1++) {
    result.values[i_1] = vec4(0.0);
  }
  return result;
}

void main() {
  Big big;
  big = zero();
  big.values[min(i.data, 299u)].x = 1.0;
  out_frag_color = big.values[7];
}
