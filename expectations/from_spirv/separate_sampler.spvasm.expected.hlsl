static float4 color = (float4)0;
Texture2DArray<float4> layers : register(t0, space0);
SamplerState linear_1 : register(s1, space0);
static float3 p = (float3)0;

struct Inputs {
  float3 p : TEXCOORD0;
};

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  p = input.p;
  float3 _1 = p;
  color = layers.Sample(linear_1, float3(_1.xy, float(int(clamp(round(_1.z), -2.1474836e+09f, 2.1474835e+09f)))));
  output.color = color;
  return output;
}
