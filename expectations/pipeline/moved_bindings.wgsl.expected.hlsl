Texture2D<float4> picture : register(t5, space0);
SamplerState s : register(s1, space0);
cbuffer uv_cbuffer : register(b2, space0) {
  float2 uv;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  output.frag_color = picture.Sample(s, uv);
  return output;
}
