#version 450
// Hints that can be met and hints that cannot, with relaxed precision.
#extension GL_EXT_control_flow_attributes : require
precision highp float;
precision highp int;
layout(early_fragment_tests) in;
layout(binding = 0) uniform sampler2D image;
layout(binding = 1) coherent buffer Log { float entries[]; };
layout(location = 0) in mediump vec2 uv;
layout(location = 1) flat in int taps;
layout(location = 0) out vec4 color;

void main() {
  color = vec4(dot(uv, uv));
  [[unroll]] for (int i = 0; i < 3; i++) color += texture(image, uv * i);
  [[unroll]] for (int i = 0; i < taps; i++) color += texture(image, uv + i);
  [[dont_unroll]] for (int i = 0; i < 3; i++) color *= color;
  [[flatten]] if (taps > 1) color.x = 3;
  [[flatten]] if (taps > 2) entries[0] = color.x;
  [[branch]] if (taps > 3) color.z = dFdx(color.x);
  [[branch]] if (taps > 4) color.w = 2;
}
