#version 310 es
#ifdef GL_AMD_gpu_shader_half_float
#extension GL_AMD_gpu_shader_half_float : require
#else
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#endif
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Halves {
  float16_t a;
  f16vec3 b;
  f16mat2 c;
};

layout(binding = 0, std140) uniform source_block {
  float16_t a;
  f16vec3 b;
  uvec4 c[1];
} source;
layout(binding = 1, std430) buffer result_block {
  float16_t a;
  f16vec3 b;
  f16mat2 c;
} result;

Halves load_source() {
  return Halves(source.a, source.b, f16mat2(f16vec2(unpackFloat2x16(source.c[0].x).x, unpackFloat2x16(source.c[0].x).y), f16vec2(unpackFloat2x16(source.c[0].y).x, unpackFloat2x16(source.c[0].y).y)));
}

void main() {
  Halves _1 = load_source();
  result.a = _1.a;
  result.b = _1.b;
  result.c = _1.c;
}
