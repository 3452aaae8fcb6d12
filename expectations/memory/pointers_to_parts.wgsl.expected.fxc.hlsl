struct Pair {
  int a;
  int b[2];
};

void bump(inout int p) {
  p++;
}

int peek(Pair p) {
  return p.a;
}

struct Outputs {
  int frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  Pair pair[1] = (Pair[1])0;
  uint _1 = min(uint(clamp(input_x, 0.0f, 4.294967e+09f)), 1u);
  bump(pair[0].b[_1]);
  bump(pair[0].a);
  int _2 = peek(pair[0]);
  output.frag_color = _2;
  return output;
}
