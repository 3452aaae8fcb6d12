#version 310 es
precision highp float;
precision highp int;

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

layout(binding = 3, std140) uniform video_parameters_block {
  uint plane_count;
  uint keep_color_space;
  vec2 luminance;
  mat3x4 yuv_to_rgb;
  TransferFunction decode;
  TransferFunction encode;
  mat3 gamut;
  uvec4 sample_transform[3];
  vec2 first_plane_min;
  vec2 first_plane_max;
  vec2 second_plane_min;
  vec2 second_plane_max;
  uvec2 size;
  vec2 second_plane_scale;
} video_parameters;
layout(binding = 0) uniform highp sampler2D video_s;
layout(binding = 1) uniform highp sampler2D video_second_plane_s;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec4 out_frag_color;

vec3 apply_transfer_function(vec3 color, TransferFunction transfer) {
  vec3 _1 = abs(color);
  return sign(color) * mix(pow(_1 * transfer.a + transfer.b, vec3(transfer.g)) + transfer.e, _1 * transfer.c + transfer.f, lessThan(_1, vec3(transfer.d)));
}

vec3 decode_color(vec3 color, TransferFunction transfer, vec2 luminance) {
  float _1 = transfer.g;
  vec3 decoded = vec3(0.0);
  if (_1 == -1.0) {
    vec3 _2 = mix((exp((color - transfer.c) / transfer.a) + transfer.b) / transfer.f, color * color / transfer.e, lessThanEqual(color, vec3(transfer.d)));
    float _3 = luminance.x;
    float _4 = luminance.y;
    decoded = _2 * pow(max(dot(_2, vec3(_3, 1.0 - _3 - _4, _4)), 1e-30), transfer.ootf_exponent);
  } else if (_1 == -2.0) {
    vec3 _5 = pow(clamp(color, vec3(0.0), vec3(1.0)), vec3(1.0 / transfer.b));
    decoded = pow(max(_5 - transfer.c, vec3(0.0)) / (transfer.d - _5 * transfer.e), vec3(1.0 / transfer.a));
  } else {
    decoded = apply_transfer_function(color, transfer);
  }
  return decoded;
}

void main() {
  vec2 _1 = mat3x2(uintBitsToFloat(video_parameters.sample_transform[0].xy), uintBitsToFloat(video_parameters.sample_transform[0].zw), uintBitsToFloat(video_parameters.sample_transform[1].xy)) * vec3(in_p, 1.0);
  vec4 _2 = textureLod(video_s, min(max(_1, video_parameters.first_plane_min), video_parameters.first_plane_max), 0.0);
  vec4 _3;
  if (video_parameters.plane_count == 1u) {
    _3 = _2;
  } else {
    _3 = vec4(vec4(_2.x, textureLod(video_second_plane_s, min(max(_1, video_parameters.second_plane_min), video_parameters.second_plane_max), 0.0).xy, 1.0) * video_parameters.yuv_to_rgb, 1.0);
  }
  vec4 _4;
  if (video_parameters.keep_color_space != 0u) {
    _4 = _3;
  } else {
    _4 = vec4(apply_transfer_function(video_parameters.gamut * decode_color(_3.xyz, video_parameters.decode, video_parameters.luminance), video_parameters.encode), _3.w);
  }
  out_frag_color = _4;
}
