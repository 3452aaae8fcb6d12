struct sparse_result_vec4_f32 {
  float4 texel;
  int residency;
};

Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static float2 uv = (float2)0;
static float4 color = (float4)0;

struct Inputs {
  float2 uv : TEXCOORD0;
};

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uv = input.uv;
  uint status;
  float4 _1 = picture.Sample(picture_sampler, uv, (int2)0, 0.0f, status);
  sparse_result_vec4_f32 _2 = {_1, int(CheckAccessFullyMapped(status))};
  color = _2.texel;
  if (!(_2.residency != 0)) {
    color = picture.Sample(picture_sampler, uv, (int2)0, 4.0f);
  }
  output.color = color;
  return output;
}
