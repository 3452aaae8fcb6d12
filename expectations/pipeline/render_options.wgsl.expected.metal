// Entry point 'vs'
#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

struct Inputs {
  float4 tint [[attribute(1)]];
};

struct Outputs {
  uint corner [[user(locn1)]];
  float3 tint [[user(locn5)]];
  float4 position [[position]];
  float point_size [[point_size]];
};

vertex Outputs vs(
    Inputs in [[stage_in]],
    uint vertex_index [[vertex_id]],
    const device uint* vertex_buffer [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  Outputs out = {};
  uint last_of_vertex_buffer = internal_values[0].y / 4u - 1u;
  uint _1 = vertex_index + internal_values[0].x;
  uint _2 = vertex_buffer[min(_1 * 2u + 1u, last_of_vertex_buffer)];
  out.position = float4(float2(max(float(int(_2 << 16u) >> 16u) / 32767.0f, -1.0f), max(float(int(_2) >> 16u) / 32767.0f, -1.0f)), 0.0f, 1.0f);
  out.tint = in.tint.zyx;
  out.corner = (_1 + woad_zero) % 3u;
  out.point_size = 1.0f;
  return out;
}

// Entry point 'fs'
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  uint corner [[user(locn1), flat]];
  float3 tint [[user(locn5)]];
};

struct Outputs {
  float4 color [[color(0)]];
  float frag_depth [[depth(any)]];
};

fragment Outputs fs(
    Inputs in [[stage_in]],
    float4 position [[position]],
    constant array<uint4, 1>& internal_values [[buffer(0)]]) {
  Outputs out = {};
  float4 position_1 = position;
  out.color = float4(in.tint, float(in.corner));
  out.frag_depth = min(max(position_1.w, as_type<float>(internal_values[0].x)), as_type<float>(internal_values[0].y));
  return out;
}
