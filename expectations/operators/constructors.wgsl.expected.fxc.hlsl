struct Ray {
  float3 origin;
  float reach[2];
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  float _1[2] = {input_v.y, 2.0f};
  Ray ray = {float3(input_v, 1.0f), _1};
  output.frag_color = float4(float2x2(float2(input_v.x, 0.0f), float2(0.0f, input_v.y))[1], ray.origin.z, ray.reach[1]) + (float4)input_v.x + float4(0.0f, 0.0f, 0.0f, 1.0f);
  return output;
}
