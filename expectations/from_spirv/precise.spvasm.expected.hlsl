static float3 v = (float3)0;
static float color = 0.0f;

struct Inputs {
  float3 v : TEXCOORD0;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  v = input.v;
  precise float _1 = v.x * v.y + v.z;
  float sum = _1;
  color = sum;
  output.color = color;
  return output;
}
