#include <metal_stdlib>
using namespace metal;

struct a {
  float b;
};

struct d {
  float b [[user(locn0)]];
};

struct f {
  float b [[color(0)]];
};

static float c(float h, constant a& b) {
  return h * b.b;
}

fragment f paint(
    d e [[stage_in]],
    constant a& b [[buffer(0)]]) {
  f g = {};
  g.b = c(e.b, b);
  return g;
}
