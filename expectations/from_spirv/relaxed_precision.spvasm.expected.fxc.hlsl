static float2 low = (float2)0;
static float color = 0.0f;
static float high = 0.0f;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float2 input_low : TEXCOORD0,
    float input_high : TEXCOORD1) {
  Outputs output;
  low = input_low;
  high = input_high;
  float product = min16float(low.x) * min16float(low.y);
  color = product * high;
  output.color = color;
  return output;
}
