#include <metal_stdlib>
using namespace metal;

struct Outputs {
  uint frag_color [[color(0)]];
};

static uint bump(thread uint& count) {
  count++;
  return count;
}

fragment Outputs main_1() {
  uint count = 0u;
  Outputs out = {};
  bump(count);
  out.frag_color = count;
  return out;
}
