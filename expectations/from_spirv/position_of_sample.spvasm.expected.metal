#include <metal_stdlib>
using namespace metal;

struct Outputs {
  float2 color [[color(0)]];
};

fragment Outputs main_1(
    float4 position [[position]],
    uint sample_index [[sample_id]]) {
  float2 color = float2(0.0f);
  float4 gl_FragCoord = float4(0.0f);
  int gl_SampleID = 0;
  Outputs out = {};
  float4 position_1 = float4(floor(position.xy) + get_sample_position(sample_index), position.zw);
  uint sample_index_1 = sample_index;
  gl_FragCoord = position_1;
  gl_SampleID = int(sample_index_1);
  color = gl_FragCoord.xy * float(gl_SampleID);
  out.color = color;
  return out;
}
