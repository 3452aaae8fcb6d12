// Entry point 'place'
#version 310 es

layout(binding = 0, std140) uniform camera_vertex_block {
  mat4 data;
} camera;
layout(location = 0) in vec4 in_p;

void main() {
  vec4 _1 = camera.data * in_p;
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}

// Entry point 'shade'
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform camera_block {
  mat4 data;
} camera;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = camera.data[3];
}
