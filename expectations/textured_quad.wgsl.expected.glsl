// Entry point 'vs_main'
#version 310 es

layout(binding = 0, std140) uniform transform_vertex_block {
  mat4 data;
} transform;
layout(location = 0) in vec2 in_corner;
layout(location = 0) out vec2 out_uv;

void main() {
  vec4 _1 = transform.data * vec4(in_corner, 0.0, 1.0);
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
  out_uv = in_corner * 0.5 + 0.5;
}

// Entry point 'fs_main'
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D picture_bilinear;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec4 color = texture(picture_bilinear, in_uv);
  out_frag_color = vec4(color.xyz * 1.0, color.w);
}
