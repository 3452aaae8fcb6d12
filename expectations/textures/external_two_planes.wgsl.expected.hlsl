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

SamplerState s : register(s0, space0);
Texture2D<float4> video : register(t1, space0);
Texture2D<float4> video_second_plane : register(t2, space0);
cbuffer video_parameters_cbuffer : register(b3, space0) {
  uint4 video_parameters[17];
};

TransferFunction load_TransferFunction(uint row) {
  TransferFunction _1 = {asfloat(video_parameters[row].x), asfloat(video_parameters[row].y), asfloat(video_parameters[row].z), asfloat(video_parameters[row].w), asfloat(video_parameters[row + 1u].x), asfloat(video_parameters[row + 1u].y), asfloat(video_parameters[row + 1u].z), asfloat(video_parameters[row + 1u].w)};
  return _1;
}

float3 apply_transfer_function(float3 color, TransferFunction transfer) {
  float3 _1 = abs(color);
  return float3(sign(color)) * select(_1 < (float3)transfer.d, _1 * transfer.c + transfer.f, pow(_1 * transfer.a + transfer.b, (float3)transfer.g) + transfer.e);
}

float3 decode_color(float3 color, TransferFunction transfer, float2 luminance) {
  float _1 = transfer.g;
  float3 decoded = (float3)0;
  if (_1 == -1.0f) {
    float3 _2 = select(color <= (float3)transfer.d, color * color / transfer.e, (exp((color - transfer.c) / transfer.a) + transfer.b) / transfer.f);
    float _3 = luminance.x;
    float _4 = luminance.y;
    decoded = _2 * pow(max(dot(_2, float3(_3, 1.0f - _3 - _4, _4)), 1e-30f), transfer.ootf_exponent);
  } else if (_1 == -2.0f) {
    float3 _5 = pow(clamp(color, (float3)0, (float3)1.0f), (float3)(1.0f / transfer.b));
    decoded = pow(max(_5 - transfer.c, (float3)0) / (transfer.d - _5 * transfer.e), (float3)(1.0f / transfer.a));
  } else {
    decoded = apply_transfer_function(color, transfer);
  }
  return decoded;
}

struct Inputs {
  float2 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float2 _1 = mul(float3(input.p, 1.0f), float3x2(asfloat(video_parameters[11].xy), asfloat(video_parameters[11].zw), asfloat(video_parameters[12].xy)));
  float4 _2 = video.SampleLevel(s, min(max(_1, asfloat(video_parameters[14].xy)), asfloat(video_parameters[14].zw)), 0.0f);
  float4 _3;
  if (video_parameters[0].x == 1u) {
    _3 = _2;
  } else {
    _3 = float4(mul(float3x4(asfloat(video_parameters[1]), asfloat(video_parameters[2]), asfloat(video_parameters[3])), float4(_2.x, video_second_plane.SampleLevel(s, min(max(_1, asfloat(video_parameters[15].xy)), asfloat(video_parameters[15].zw)), 0.0f).xy, 1.0f)), 1.0f);
  }
  float4 _4;
  if (video_parameters[0].y != 0u) {
    _4 = _3;
  } else {
    _4 = float4(apply_transfer_function(mul(decode_color(_3.xyz, load_TransferFunction(4u), asfloat(video_parameters[0].zw)), float3x3(asfloat(video_parameters[8].xyz), asfloat(video_parameters[9].xyz), asfloat(video_parameters[10].xyz))), load_TransferFunction(6u)), _3.w);
  }
  output.frag_color = _4;
  return output;
}
