static float3 v = (float3)0;
static float color = 0.0f;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float3 input_v : TEXCOORD0) {
  Outputs output;
  v = input_v;
  precise float _1 = v.x * v.y + v.z;
  float sum = _1;
  color = sum;
  output.color = color;
  return output;
}
