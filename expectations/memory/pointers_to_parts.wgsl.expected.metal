#include <metal_stdlib>
using namespace metal;

struct Pair {
  int a;
  array<int, 2> b;
};

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  int frag_color [[color(0)]];
};

static void bump(thread int& p) {
  p = int(uint(p) + 1u);
}

static int peek(thread Pair& p) {
  return p.a;
}

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  Pair pair = Pair{};
  bump(pair.b[min(uint(min(max(in.x, 0.0f), 4.294967e+09f)), 1u)]);
  bump(pair.a);
  out.frag_color = peek(pair);
  return out;
}
