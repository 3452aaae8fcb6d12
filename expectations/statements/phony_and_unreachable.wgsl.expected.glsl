#version 310 es
precision highp float;
precision highp int;

layout(location = 0) out uint out_frag_color;
uint count = 0u;

uint bump() {
  count++;
  return count;
}

void main() {
  bump();
  out_frag_color = count;
}
