// Entry point 'vs_main'
#pragma pack_matrix(row_major)

cbuffer transform_cbuffer : register(b0, space0) {
  float4x4 transform;
};

struct Inputs {
  float2 corner : TEXCOORD0;
};

struct Outputs {
  float2 uv : TEXCOORD0;
  float4 position : SV_Position;
};

Outputs vs_main(Inputs input) {
  Outputs output;
  output.position = mul(float4(input.corner, 0.0f, 1.0f), transform);
  output.uv = input.corner * 0.5f + 0.5f;
  return output;
}

// Entry point 'fs_main'
Texture2D<float4> picture : register(t0, space1);
SamplerState bilinear : register(s1, space1);

struct Inputs {
  float2 uv : TEXCOORD0;
  float4 position : SV_Position;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs fs_main(Inputs input) {
  Outputs output;
  float4 color = picture.Sample(bilinear, input.uv);
  output.frag_color = float4(color.xyz * 1.0f, color.w);
  return output;
}
