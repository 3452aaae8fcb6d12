cbuffer i_cbuffer : register(b0, space0) {
  int i;
};

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(
    float3 input_v : TEXCOORD0) {
  Outputs output;
  float2x3 m = float2x3(input_v, input_v);
  uint _1 = min(uint(i), 1u);
  float3 _2 = (uint3)min(uint(i), 2u) == uint3(0u, 1u, 2u) ? (float3)input_v[min(uint(i), 2u)] : m[_1];
  m[0] = _1 == 0u ? _2 : m[0];
  m[1] = _1 == 1u ? _2 : m[1];
  output.frag_color = m[1];
  return output;
}
