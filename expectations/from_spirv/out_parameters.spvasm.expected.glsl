#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct modf_result_f32 {
  float fract_1;
  float whole;
};

layout(binding = 0, std430) buffer Data_1_block {
  vec2 v;
} Data_1;

void split(float x, inout float whole, inout float sum) {
  float _1 = trunc(x);
  modf_result_f32 _2 = modf_result_f32(x - _1, _1);
  whole = _2.whole;
  sum += _2.fract_1;
}

void main() {
  float param = Data_1.v.x;
  float param_1 = Data_1.v.y;
  float param_2 = 0.0;
  split(param, param_2, param_1);
  Data_1.v.x = param_2;
  Data_1.v.y = param_1;
}
