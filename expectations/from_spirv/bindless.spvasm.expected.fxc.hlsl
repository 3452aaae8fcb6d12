static float4 color = (float4)0;
Texture2D<float4> maps[] : register(t0, space0);
static int map = 0;
SamplerState linear_1 : register(s0, space1);

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    nointerpolation int input_map : TEXCOORD0) {
  Outputs output;
  map = input_map;
  color = maps[NonUniformResourceIndex(map)].Sample(linear_1, (float2)0.5f);
  output.color = color;
  return output;
}
