#version 460

layout(location = 0) in float in_x;
layout(location = 0) out vec3 out_frag_color;

void main() {
  out_frag_color = vec3(dFdxCoarse(in_x), dFdyCoarse(in_x), fwidthCoarse(in_x)) + vec3(dFdxFine(in_x), dFdyFine(in_x), fwidthFine(in_x));
}
