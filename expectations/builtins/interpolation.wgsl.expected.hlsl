float2 smooth_step(float2 a, float2 b, float2 c) {
  float2 _1 = clamp((c - a) / (b - a), (float2)0, (float2)1.0f);
  return _1 * _1 * (3.0f - 2.0f * _1);
}

struct Inputs {
  float2 a : TEXCOORD0;
  float2 b : TEXCOORD1;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(lerp(input.a, input.b, input.a) + lerp(input.a, input.b, input.a.x) + step(input.a, input.b), smooth_step(input.a, input.b, input.a) + mad(input.a, input.b, input.a));
  return output;
}
