#include <metal_stdlib>
using namespace metal;

struct TransferFunction {
  float g;
  float a;
  float b;
  float c;
  float d;
  float e;
  float f;
  float ootf_exponent;
};

struct ExternalTextureParameters {
  uint plane_count;
  uint keep_color_space;
  float2 luminance;
  float3x4 yuv_to_rgb;
  TransferFunction decode;
  TransferFunction encode;
  float3x3 gamut;
  float3x2 sample_transform;
  float3x2 load_transform;
  float2 first_plane_min;
  float2 first_plane_max;
  float2 second_plane_min;
  float2 second_plane_max;
  uint2 size;
  float2 second_plane_scale;
};

struct Inputs {
  float2 p [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

static float3 apply_transfer_function(float3 color, TransferFunction transfer) {
  float3 _1 = abs(color);
  return sign(color) * select(pow(_1 * transfer.a + transfer.b, float3(transfer.g)) + transfer.e, _1 * transfer.c + transfer.f, _1 < float3(transfer.d));
}

static float3 decode_color(float3 color, TransferFunction transfer, float2 luminance) {
  float _1 = transfer.g;
  float3 decoded = float3(0.0f);
  if (_1 == -1.0f) {
    float3 _2 = select((exp((color - transfer.c) / transfer.a) + transfer.b) / transfer.f, color * color / transfer.e, color <= float3(transfer.d));
    float _3 = luminance.x;
    float _4 = luminance.y;
    decoded = _2 * pow(max(dot(_2, float3(_3, 1.0f - _3 - _4, _4)), 1e-30f), transfer.ootf_exponent);
  } else if (_1 == -2.0f) {
    float3 _5 = pow(min(max(color, float3(0.0f)), float3(1.0f)), float3(1.0f / transfer.b));
    decoded = pow(max(_5 - transfer.c, float3(0.0f)) / (transfer.d - _5 * transfer.e), float3(1.0f / transfer.a));
  } else {
    decoded = apply_transfer_function(color, transfer);
  }
  return decoded;
}

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    texture2d<float> video [[texture(1)]],
    texture2d<float> video_second_plane [[texture(2)]],
    constant ExternalTextureParameters& video_parameters [[buffer(3)]]) {
  Outputs out = {};
  float2 _1 = video_parameters.sample_transform * float3(in.p, 1.0f);
  float4 _2 = video.sample(s, min(max(_1, video_parameters.first_plane_min), video_parameters.first_plane_max), level(0.0f));
  float4 _3;
  if (video_parameters.plane_count == 1u) {
    _3 = _2;
  } else {
    _3 = float4(float4(_2.x, video_second_plane.sample(s, min(max(_1, video_parameters.second_plane_min), video_parameters.second_plane_max), level(0.0f)).xy, 1.0f) * video_parameters.yuv_to_rgb, 1.0f);
  }
  float4 _4;
  if (video_parameters.keep_color_space != 0u) {
    _4 = _3;
  } else {
    _4 = float4(apply_transfer_function(video_parameters.gamut * decode_color(_3.xyz, video_parameters.decode, video_parameters.luminance), video_parameters.encode), _3.w);
  }
  out.frag_color = _4;
  return out;
}
