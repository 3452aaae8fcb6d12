static float4 color = (float4)0;
static float2 factor = (float2)0;

struct Outputs {
  float4 color : SV_Target0;
  float2 factor : SV_Target1;
};

Outputs main() {
  Outputs output;
  color = (float4)1.0f;
  factor = (float2)0.5f;
  float2 _1 = factor;
  output.color = color;
  output.factor = _1;
  return output;
}
