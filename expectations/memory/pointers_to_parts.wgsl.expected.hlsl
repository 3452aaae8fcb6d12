struct Pair {
  int a;
  int b[2];
};

void bump(inout int p) {
  p = asint(asuint(p) + 1u);
}

int peek(Pair p) {
  return p.a;
}

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  int frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  Pair pair = (Pair)0;
  uint _1 = min(uint(clamp(input.x, 0.0f, 4.294967e+09f)), 1u);
  bump(pair.b[_1]);
  bump(pair.a);
  output.frag_color = peek(pair);
  return output;
}
