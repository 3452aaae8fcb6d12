#include <metal_stdlib>
using namespace metal;

struct Lights {
  float4 colors[1];
};

struct Draw {
  int map;
  int light;
};

struct Outputs {
  float4 color [[color(0)]];
};

static float4 center(int index, int index_1, const thread array<texture2d<float>, 3>& maps, const thread array<sampler, 3>& maps_sampler) {
  return maps[min(uint(index), 2u)].sample(maps_sampler[min(uint(index_1), 2u)], float2(0.5f), level(0.0f));
}

fragment Outputs main_1(
    array<texture2d<float>, 3> maps [[texture(0)]],
    const device Lights* _buffer4 [[buffer(4)]],
    const device Lights* _buffer5 [[buffer(5)]],
    array<sampler, 3> maps_sampler [[sampler(0)]],
    constant Draw& Draw_1 [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  array<const device Lights*, 2> lights = {_buffer4, _buffer5};
  float4 color = float4(0.0f);
  Outputs out = {};
  int _1 = Draw_1.map;
  uint _2 = min(uint(Draw_1.light), 1u);
  uint _3 = _2;
  uint _4 = _3 + 0u;
  color = center(_1, _1, maps, maps_sampler) * (*lights[_2]).colors[min(uint(Draw_1.map), internal_values[_4 >> 2u][_4 & 3u] / 16u - 1u)];
  out.color = color;
  return out;
}
