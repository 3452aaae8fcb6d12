#version 460

layout(location = 0) in vec4 in_p;
out float gl_ClipDistance[5];

void main() {
  float _1 = in_p.w;
  gl_Position = vec4(in_p.x, -in_p.y, 2.0 * in_p.z - _1, _1);
  gl_ClipDistance = float[5](in_p.x, in_p.y, in_p.z, in_p.w, 1.0);
}
