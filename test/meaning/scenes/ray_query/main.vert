#version 460
layout(location = 0) out vec2 at;

void main() {
  at = vec2(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1);
  gl_Position = vec4(at, 0.5, 1);
}
