static float3 color = (float3)0;
static float2 uv = (float2)0;
static float fade = 0.0f;

struct Inputs {
  float4 uv : TEXCOORD0;
};

struct Outputs {
  float3 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uv = input.uv.xy;
  fade = input.uv.w;
  color = float3(uv, fade);
  output.color = color;
  return output;
}
