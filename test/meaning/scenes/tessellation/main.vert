#version 460
layout(set = 0, binding = 0) uniform Scene { vec4 tints[6]; };
layout(location = 0) out vec3 tint;

void main() {
  int corner = gl_VertexIndex % 3;
  vec2 cell = vec2(gl_VertexIndex / 3, gl_InstanceIndex) - 0.95;
  gl_Position = vec4(cell + 0.85 * vec2(corner & 1, corner >> 1), 0.5, 1);
  tint = tints[gl_VertexIndex].rgb;
}
