RWByteAddressBuffer shared_color : register(u0, space0);

struct Inputs {
  float4 given : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float4 color = input.given;
  float3 _1 = color.xyz * color.w;
  color.x = _1.x;
  color.y = _1.y;
  color.z = _1.z;
  float2 _2 = color.xy;
  shared_color.Store(12u, asuint(_2.x));
  shared_color.Store(0u, asuint(_2.y));
  output.frag_color = color;
  return output;
}
