static float3 color = (float3)0;
static float2 uv = (float2)0;
static float fade = 0.0f;

struct Outputs {
  float3 color : SV_Target0;
};

Outputs main(
    float4 input_uv : TEXCOORD0) {
  Outputs output;
  uv = input_uv.xy;
  fade = input_uv.w;
  color = float3(uv, fade);
  output.color = color;
  return output;
}
