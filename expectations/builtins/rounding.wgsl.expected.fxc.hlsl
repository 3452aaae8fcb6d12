struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(floor(input_v) + ceil(input_v) * round(input_v), trunc(input_v) + frac(input_v) * f16tof32(f32tof16(input_v)));
  return output;
}
