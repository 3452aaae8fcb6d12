#version 310 es
#ifdef GL_AMD_gpu_shader_half_float
#extension GL_AMD_gpu_shader_half_float : require
#else
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#endif
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) readonly buffer source_block {
  ivec2 i;
  uvec2 u;
  vec2 f;
  f16vec4 h;
} source;
layout(binding = 1, std430) buffer result_block {
  ivec2 i;
  uvec2 u;
  vec2 f;
  f16vec4 h;
} result;

void main() {
  f16vec4 _1 = source.h;
  result.i = ivec2(source.u) + floatBitsToInt(source.f) + ivec2(uvec2(packFloat2x16(_1.xy), packFloat2x16(_1.zw)));
  result.u.x = uint(source.i.x) + floatBitsToUint(source.f.x) + packFloat2x16(source.h.xy);
  f16vec4 _2 = source.h;
  result.f = intBitsToFloat(source.i) + uintBitsToFloat(source.u) + uintBitsToFloat(uvec2(packFloat2x16(_2.xy), packFloat2x16(_2.zw)));
  uvec2 _3 = floatBitsToUint(source.f);
  result.h = f16vec4(unpackFloat2x16(_3.x), unpackFloat2x16(_3.y)) + f16vec4(unpackFloat2x16(uint(source.i.y)), 0.0hf, 1.0hf);
}
