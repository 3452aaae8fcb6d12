SamplerState s : register(s0, space0);
Texture2D<float4> video : register(t1, space0);

uint2 texture_size(Texture2D<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

uint2 texture_size_1(Texture2D<float4> image, uint level) {
  uint3 info;
  image.GetDimensions(level, info.x, info.y, info.z);
  return info.xy;
}

struct Inputs {
  float2 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float2 _1 = 0.5f / float2(texture_size(video));
  uint2 _2 = texture_size(video) / 2u;
  output.frag_color = video.SampleLevel(s, clamp(input.p, _1, 1.0f - _1), 0.0f) + video.Load(int3(int2(min(_2, texture_size_1(video, 0u) - 1u)), 0));
  return output;
}
