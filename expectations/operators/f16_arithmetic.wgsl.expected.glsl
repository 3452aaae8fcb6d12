#version 310 es
#ifdef GL_AMD_gpu_shader_half_float
#extension GL_AMD_gpu_shader_half_float : require
#else
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#endif
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  f16vec2 v = f16vec2(in_v);
  out_frag_color = vec4(f16vec4(sqrt(v) * 0.099975586hf, unpackFloat2x16(packFloat2x16(v) + 1u) + f16vec2(vec2(v) * 3.0)));
}
