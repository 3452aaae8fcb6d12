struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  uint2 _1 = f32tof16(float2(input_v.x, 0.0f));
  uint2 _2 = f32tof16(float2(input_v.y, 0.0f));
  uint2 _3 = uint2((_1.x | (_1.y << 16u)) & 65535u, (_2.x | (_2.y << 16u)) & 65535u);
  uint _4 = ((_3.y << 16u) | _3.x) + 1u;
  uint2 _5 = uint2(_4 & 65535u, (_4 >> 16u) & 65535u);
  output.frag_color = float4(f16tof32(f32tof16(f16tof32(f32tof16(sqrt(input_v))) * 0.099975586f)), f16tof32(f32tof16(float2(f16tof32((uint2)_5.x >> uint2(0u, 16u)).x, f16tof32((uint2)_5.y >> uint2(0u, 16u)).x) + f16tof32(f32tof16(input_v * 3.0f)))));
  return output;
}
