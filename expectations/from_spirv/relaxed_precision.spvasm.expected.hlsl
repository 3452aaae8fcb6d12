static float2 low = (float2)0;
static float color = 0.0f;
static float high = 0.0f;

struct Inputs {
  float2 low : TEXCOORD0;
  float high : TEXCOORD1;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  low = input.low;
  high = input.high;
  float product = min16float(low.x) * min16float(low.y);
  color = product * high;
  output.color = color;
  return output;
}
