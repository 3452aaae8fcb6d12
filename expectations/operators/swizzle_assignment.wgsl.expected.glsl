#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std430) buffer shared_color_block {
  vec4 data;
} shared_color;
layout(location = 0) in vec4 in_given;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec4 color = in_given;
  vec3 _1 = color.xyz * color.w;
  color.x = _1.x;
  color.y = _1.y;
  color.z = _1.z;
  vec2 _2 = color.xy;
  shared_color.data.w = _2.x;
  shared_color.data.x = _2.y;
  out_frag_color = color;
}
