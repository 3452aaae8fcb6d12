struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(floor(input.v) + ceil(input.v) * round(input.v), trunc(input.v) + frac(input.v) * f16tof32(f32tof16(input.v)));
  return output;
}
