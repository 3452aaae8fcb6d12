struct Material {
  int textured;
};

struct Surface {
  float x;
  int textured;
};

static float x = 0.0f;
cbuffer Material_1_cbuffer : register(b0, space0) {
  Material Material_1;
};
static float color = 0.0f;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  x = input_x;
  Surface s = {x, Material_1.textured};
  float _1 = 0.0f;
  if (s.textured != 0) {
    _1 = fwidth(s.x);
  } else {
    _1 = 0.0f;
  }
  color = _1;
  output.color = color;
  return output;
}
