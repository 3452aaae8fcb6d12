#version 310 es
precision highp float;
precision highp int;

struct Surface {
  float x;
  int textured;
};

layout(binding = 0, std140) uniform Material_1_block {
  int textured;
} Material_1;
layout(location = 0) in float in_x;
layout(location = 0) out float out_color;
float x = 0.0;
float color = 0.0;

void main() {
  x = in_x;
  Surface s = Surface(x, Material_1.textured);
  float _1 = 0.0;
  if (s.textured != 0) {
    _1 = fwidth(s.x);
  } else {
    _1 = 0.0;
  }
  color = _1;
  out_color = color;
}
