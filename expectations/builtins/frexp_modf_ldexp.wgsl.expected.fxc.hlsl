struct frexp_result_vec2_f32 {
  float2 fract;
  int2 exp_1;
};

struct modf_result_f32 {
  float fract;
  float whole;
};

frexp_result_vec2_f32 split_exponent(float2 x) {
  uint2 _1 = asuint(x);
  uint2 _2 = max(_1, _1);
  uint2 _3 = (_2 >> 23u) & 255u;
  bool2 _4 = _3 == (uint2)0;
  frexp_result_vec2_f32 _5 = {asfloat((_2 & 2147483648u) | (_4 ? (uint2)0 : ((_2 & 8388607u) | 1056964608u))), asint(_4 ? (uint2)0 : _3 - 126u)};
  return _5;
}

float2 scale_by_exponent(float2 x, int2 exponent) {
  int2 _1 = exponent >> 1u;
  return ldexp(ldexp(x, float2(_1)), float2(exponent - _1));
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  frexp_result_vec2_f32 parts = split_exponent(input_v);
  float _1 = input_v.x;
  float _2 = trunc(_1);
  modf_result_f32 split = {_1 - _2, _2};
  output.frag_color = float4(scale_by_exponent(parts.fract, parts.exp_1), split.fract, split.whole);
  return output;
}
