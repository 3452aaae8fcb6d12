Texture1D<float4> line_1 : register(t0, space0);
Texture3D<float4> volume : register(t1, space0);

struct Inputs {
  float4 position : SV_Position;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float4 p = float4(input.position.xyz, 1.0f / input.position.w);
  output.frag_color = line_1.Load(int2(int(uint(clamp(p.x, 0.0f, 4.294967e+09f))), 0)) + volume.Load(int4(int3(clamp(p.xyz, (float3)(-2.1474836e+09f), (float3)2.1474835e+09f)), 1));
  return output;
}
