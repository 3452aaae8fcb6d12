#include <metal_stdlib>
using namespace metal;

struct Layers {
  uint count;
};

fragment void main_1(
    device Layers& Layers_1 [[buffer(0), raster_order_group(0)]]) {
  Layers_1.count = Layers_1.count + 1u;
}
