#version 310 es
precision highp float;
precision highp int;

layout(location = 0) out vec2 out_frag_color;
vec2 zeroed[2] = vec2[2](vec2(0.0), vec2(0.0));
vec2 given = vec2(1.0, 2.0);

void main() {
  zeroed[1] += given;
  out_frag_color = zeroed[1];
}
