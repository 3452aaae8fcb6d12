#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform transforms_block {
  uvec4 plane[4];
} transforms;
layout(location = 0) in vec3 in_p;
layout(location = 0) out vec2 out_frag_color;

void main() {
  uint _1 = min(uint(clamp(in_p.z, 0.0, 4.294967e+09)), 1u);
  out_frag_color = mat2(uintBitsToFloat(transforms.plane[_1 + 1u].zw), vec2(uintBitsToFloat(transforms.plane[_1 + 2u].x), uintBitsToFloat(transforms.plane[_1 + 2u].y))) * (mat3x2(vec2(uintBitsToFloat(transforms.plane[0].x), uintBitsToFloat(transforms.plane[0].y)), uintBitsToFloat(transforms.plane[0].zw), vec2(uintBitsToFloat(transforms.plane[1].x), uintBitsToFloat(transforms.plane[1].y))) * in_p);
}
