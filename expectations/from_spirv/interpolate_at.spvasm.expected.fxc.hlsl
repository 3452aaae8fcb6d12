static float4 color = (float4)0;
static int which = 0;

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float2 input_uv_0 : TEXCOORD0,
    float2 input_uv_1 : TEXCOORD1,
    nointerpolation int input_which : TEXCOORD2) {
  Outputs output;
  which = input_which;
  float2 _1[2] = {EvaluateAttributeCentroid(input_uv_0), EvaluateAttributeCentroid(input_uv_1)};
  color = float4(_1[min(uint(which), 1u)], EvaluateAttributeAtSample(input_uv_0, which).y, EvaluateAttributeSnapped(input_uv_1, int2(clamp(floor((float2)0.25f * (float2)16.0f), (float2)(-8.0f), (float2)7.0f))).x + input_uv_0.x);
  output.color = color;
  return output;
}
