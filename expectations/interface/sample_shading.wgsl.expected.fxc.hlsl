struct Outputs {
  uint sample_mask : SV_Coverage;
};

Outputs main(
    float4 input_position : SV_Position,
    uint input_sample_mask : SV_Coverage,
    uint input_sample_index : SV_SampleIndex) {
  Outputs output;
  float2 _1 = input_position.xy;
  float2 _2 = floor(_1) + 0.5f;
  float2 _3 = _2 - _1;
  float2 _4 = input_position.zw;
  float4 _5 = float4(_2, _4 + ddx(_4) * _3.x + ddy(_4) * _3.y);
  float4 p = float4(_5.xyz, 1.0f / _5.w);
  uint index = input_sample_index;
  uint mask = input_sample_mask;
  output.sample_mask = mask & (uint(clamp(p.x, 0.0f, 4.294967e+09f)) << (index & 31u));
  return output;
}
