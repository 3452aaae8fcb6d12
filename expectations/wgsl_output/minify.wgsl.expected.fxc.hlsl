Texture2D<float4> picture : register(t0, space0);
SamplerState bilinear : register(s1, space0);

float luminance(float3 color) {
  return dot(color, float3(0.25f, 0.5f, 0.25f));
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs shade(
    float2 input_coordinates : TEXCOORD0,
    float4 input_position : SV_Position) {
  Outputs output;
  float3 color = picture.Sample(bilinear, input_coordinates).xyz;
  float gray = luminance(color);
  output.frag_color = float4((float3)(1.0f - gray), 1.0f);
  return output;
}
