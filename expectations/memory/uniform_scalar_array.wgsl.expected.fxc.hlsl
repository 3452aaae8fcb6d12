typedef float Array[6];

cbuffer weights_cbuffer : register(b0, space0) {
  uint4 weights[2];
};

Array load_elements(uint row) {
  float elements[6];
  for (uint i = 0u; i < 6u; i++) {
    uint _1 = i;
    uint _2 = _1 * 4u;
    elements[_1] = asfloat(weights[row + (_2 >> 4u)][(_2 >> 2u) & 3u]);
  }
  return elements;
}

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  float all_of[6] = load_elements(0u);
  uint _1 = min(uint(clamp(input_x, 0.0f, 4.294967e+09f)), 5u) * 4u;
  output.frag_color = asfloat(weights[_1 >> 4u][(_1 >> 2u) & 3u]) + all_of[5];
  return output;
}
