float2 inverse_sinh(float2 a) {
  float2 _1 = abs(a);
  float2 _2 = log(_1 + sqrt(_1 * _1 + 1.0f));
  return a < (float2)0 ? -_2 : _2;
}

float2 inverse_cosh(float2 a) {
  return log(a + sqrt(a * a - 1.0f));
}

float2 inverse_tanh(float2 a) {
  return log((1.0f + a) / (1.0f - a)) * 0.5f;
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(sinh(input_v) + cosh(input_v) * tanh(input_v), inverse_sinh(input_v) + inverse_cosh(input_v) * inverse_tanh(input_v));
  return output;
}
