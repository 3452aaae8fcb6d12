struct Inputs {
  float16_t2 v : TEXCOORD0;
};

struct Outputs {
  float16_t4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uint2 _1 = uint2(asuint16(input.v));
  output.frag_color = float16_t4(sqrt(input.v) * 0.099975586h, asfloat16(uint16_t2((uint2)((_1.x | (_1.y << 16u)) + 1u) >> uint2(0u, 16u))) + float16_t2(float2(input.v) * 3.0f));
  return output;
}
