#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform resource_block {
  float b;
} b;
layout(location = 0) in float d;
layout(location = 0) out float e;

float c(float f) {
  return f * b.b;
}

void main() {
  e = c(d);
}
