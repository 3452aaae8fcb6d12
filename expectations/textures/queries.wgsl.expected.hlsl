Texture2DArray<float4> layers : register(t0, space0);
TextureCube<float4> sky : register(t1, space0);

uint texture_levels(Texture2DArray<float4> image) {
  uint4 info;
  image.GetDimensions(0u, info.x, info.y, info.z, info.w);
  return info.w;
}

uint2 texture_size(Texture2DArray<float4> image, uint level) {
  uint4 info;
  image.GetDimensions(level, info.x, info.y, info.z, info.w);
  return info.xy;
}

uint2 texture_size_1(TextureCube<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

uint texture_layers(Texture2DArray<float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

uint texture_levels_1(TextureCube<float4> image) {
  uint3 info;
  image.GetDimensions(0u, info.x, info.y, info.z);
  return info.z;
}

struct Outputs {
  uint4 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  uint2 _1 = texture_size(layers, min(1u, texture_levels(layers) - 1u));
  uint2 _2 = _1 + texture_size_1(sky);
  uint _3 = texture_layers(layers);
  output.frag_color = uint4(_2, _3, texture_levels_1(sky));
  return output;
}
