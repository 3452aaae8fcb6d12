static float2 color = (float2)0;
static float x = 0.0f;

struct Outputs {
  float2 color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  uint _1 = 2139095040u;
  float _2 = asfloat(_1);
  x = input_x;
  uint _3 = asuint(x);
  float _4 = (max(_3, _3) & 2147483647u) > 2139095040u ? 0.0f : x;
  uint _5 = asuint(x);
  float _6 = 0.0f;
  if ((max(_5, _5) & 2147483647u) == 2139095040u) {
    _6 = _2;
  } else {
    float _7 = x;
    _6 = _7 - 3.0f * floor(_7 / 3.0f);
  }
  color = float2(_4, _6);
  output.color = color;
  return output;
}
