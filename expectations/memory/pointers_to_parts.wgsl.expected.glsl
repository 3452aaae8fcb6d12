#version 310 es
precision highp float;
precision highp int;

struct Pair {
  int a;
  int b[2];
};

layout(location = 0) in float in_x;
layout(location = 0) out int out_frag_color;

void bump(inout int p) {
  p++;
}

int peek(Pair p) {
  return p.a;
}

void main() {
  Pair pair = Pair(0, int[2](0, 0));
  uint _1 = min(uint(clamp(in_x, 0.0, 4.294967e+09)), 1u);
  bump(pair.b[_1]);
  bump(pair.a);
  out_frag_color = peek(pair);
}
