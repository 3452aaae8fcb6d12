#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Every width of number, from a buffer and back.
layout(local_size_x = 8) in;
struct Item { int8_t a; uint8_t b; int16_t c; uint16_t d; int64_t e; uint64_t f; double g; };
layout(set = 0, binding = 0, std430) buffer Items { Item items[]; };
layout(set = 0, binding = 1, r32ui) uniform uimage2D counts;

void main() {
  uint i = 16 * gl_GlobalInvocationID.y + gl_GlobalInvocationID.x;
  int64_t wide = int64_t(items[i].b) * items[i].c - int(items[i].d);
  items[i].a = items[i].a / int8_t(3) + int8_t(items[i].d >> 9);
  items[i].c = int16_t(items[i].b) * items[i].c;
  items[i].e = (wide << 33) + items[i].e / 7;
  items[i].f = uint64_t(wide) % (items[i].f | 1ul);
  items[i].g = fma(items[i].g, double(wide), 0.1lf);
  imageAtomicAdd(counts, ivec2(i % 3, 1), uint(items[i].b));
}
