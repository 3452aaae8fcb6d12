#include <metal_stdlib>
using namespace metal;

template <typename Result, typename T>
static Result woad_sparse(sparse_color<T> color) {
  return Result{color.value(), int(color.resident())};
}

struct sparse_result_vec4_f32 {
  float4 texel;
  int residency;
};

struct Inputs {
  float2 uv [[user(locn0)]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    texture2d<float> picture [[texture(0)]],
    sampler picture_sampler [[sampler(0)]]) {
  float2 uv = float2(0.0f);
  float4 color = float4(0.0f);
  Outputs out = {};
  uv = in.uv;
  sparse_result_vec4_f32 _1 = woad_sparse<sparse_result_vec4_f32>(picture.sparse_sample(picture_sampler, uv));
  color = _1.texel;
  if (!bool(_1.residency)) {
    color = picture.sample(picture_sampler, uv, min_lod_clamp(4.0f));
  }
  out.color = color;
  return out;
}
