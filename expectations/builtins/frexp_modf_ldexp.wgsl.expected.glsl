#version 310 es
precision highp float;
precision highp int;

struct frexp_result_vec2_f32 {
  vec2 fract_1;
  ivec2 exp_1;
};

struct modf_result_f32 {
  float fract_2;
  float whole;
};

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  ivec2 exponent;
  vec2 _1 = frexp(in_v, exponent);
  frexp_result_vec2_f32 parts = frexp_result_vec2_f32(_1, exponent);
  float _2 = in_v.x;
  float _3 = trunc(_2);
  modf_result_f32 split = modf_result_f32(_2 - _3, _3);
  out_frag_color = vec4(ldexp(parts.fract_1, parts.exp_1), split.fract_2, split.whole);
}
