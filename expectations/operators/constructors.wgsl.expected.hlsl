struct Ray {
  float3 origin;
  float reach[2];
};

struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float _1[2] = {input.v.y, 2.0f};
  Ray ray = {float3(input.v, 1.0f), _1};
  output.frag_color = float4(float2x2(float2(input.v.x, 0.0f), float2(0.0f, input.v.y))[1], ray.origin.z, ray.reach[1]) + (float4)input.v.x + float4(0.0f, 0.0f, 0.0f, 1.0f);
  return output;
}
