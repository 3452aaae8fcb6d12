Texture2DMS<float4> colors : register(t0, space0);
Texture2DMS<float> depths : register(t1, space0);

uint texture_samples(Texture2DMS<float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

uint2 texture_size(Texture2DMS<float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

uint2 texture_size_1(Texture2DMS<float> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

struct Inputs {
  float4 position : SV_Position;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float4 p = float4(input.position.xyz, 1.0f / input.position.w);
  uint _1 = texture_samples(colors) - 1u;
  uint2 _2 = min(uint2(clamp(p.xy, (float2)0, (float2)4.294967e+09f)), texture_size(colors) - 1u);
  float4 _3 = colors.Load(int2(_2), int(min(_1, texture_samples(colors) - 1u)));
  output.frag_color = _3 * depths.Load(int2(min(uint2(int2(clamp(p.xy, (float2)(-2.1474836e+09f), (float2)2.1474835e+09f))), texture_size_1(depths) - 1u)), int(0));
  return output;
}
