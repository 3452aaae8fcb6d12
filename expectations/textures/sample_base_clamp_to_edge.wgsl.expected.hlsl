SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

uint2 texture_size(Texture2D<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

struct Inputs {
  float2 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float2 _1 = 0.5f / float2(texture_size(t));
  output.frag_color = t.SampleLevel(s, clamp(input.p, _1, 1.0f - _1), 0.0f);
  return output;
}
