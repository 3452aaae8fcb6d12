struct Draw {
  int map;
  int light;
};

static float4 color = (float4)0;
Texture2D<float4> maps[3] : register(t0, space0);
SamplerState maps_sampler[3] : register(s500, space0);
cbuffer Draw_1_cbuffer : register(b1, space0) {
  Draw Draw_1;
};
ByteAddressBuffer lights[2] : register(t4, space0);

float4 center_1(int index, int index_1) {
  return maps[min(uint(index), 2u)].SampleLevel(maps_sampler[min(uint(index_1), 2u)], (float2)0.5f, 0.0f);
}

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main() {
  Outputs output;
  int _1 = Draw_1.map;
  uint _2 = min(uint(Draw_1.light), 1u);
  uint lights_bytes;
  lights[_2].GetDimensions(lights_bytes);
  color = center_1(_1, _1) * asfloat(lights[_2].Load4(min(uint(Draw_1.map), lights_bytes / 16u - 1u) * 16u));
  output.color = color;
  return output;
}
