// Entry point 'vs_main'
#pragma pack_matrix(row_major)

cbuffer transform_cbuffer : register(b0, space0) {
  float4x4 transform;
};

struct Outputs {
  float2 uv : TEXCOORD0;
  float4 position : SV_Position;
};

Outputs vs_main(
    float2 input_corner : TEXCOORD0) {
  Outputs output;
  output.position = mul(float4(input_corner, 0.0f, 1.0f), transform);
  output.uv = input_corner * 0.5f + 0.5f;
  return output;
}

// Entry point 'fs_main'
Texture2D<float4> picture : register(t0, space1);
SamplerState bilinear : register(s1, space1);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs fs_main(
    float2 input_uv : TEXCOORD0,
    float4 input_position : SV_Position) {
  Outputs output;
  float4 color = picture.Sample(bilinear, input_uv);
  output.frag_color = float4(color.xyz * 1.0f, color.w);
  return output;
}
