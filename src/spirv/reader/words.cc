#include "spirv/reader/words.h"

#include <array>

#include "spirv/reader/layout.h"

namespace woad::spirv::reader {
namespace {

// `count` words from the `first` on, as a value of that size.
Value LoadWords(Reader& r, const Lvalue& lvalue, uint32_t first, uint32_t count, TypeId as) {
  const uint32_t step = count > 4 ? 4 : 1;
  std::array<Value, 4> parts;
  for (uint32_t i = 0; i < count / step; ++i) {
    parts[i] =
        step > 1
            ? LoadWords(r, lvalue, i * step, step, ir::kU32)
            : r.b.Load(Index(r, lvalue.base, AddScaled(r, lvalue.pending, r.m.U32(first + i), 1)));
  }
  if (count == 1 || r.failed()) return r.b.Bitcast(parts[0], as);
  const TypeId all = ir::VectorOf(r.m.TypeOf(parts[0]).scalar, count / step);
  return r.b.Bitcast(r.b.Construct(all, std::span(parts).first(count / step)), as);
}

void StoreWords(Reader& r, const Lvalue& lvalue, uint32_t first, uint32_t count, Value value) {
  const uint32_t step = count > 4 ? 4 : 1;
  const Scalar word = step > 1 ? Scalar::kU32 : r.m[r.m.PointeeOf(lvalue.base).element].scalar;
  const Value all = r.b.Bitcast(value, ir::VectorOf(word, count / step));
  for (uint32_t i = 0; i < count / step; ++i) {
    const Value part = count == 1 ? all : r.b.Access(all, i);
    if (step > 1) {
      StoreWords(r, lvalue, i * step, step, part);
    } else {
      r.b.Store(Index(r, lvalue.base, AddScaled(r, lvalue.pending, r.m.U32(first + i), 1)), part);
    }
  }
}

uint32_t WordCount(const Reader& r, const Lvalue& lvalue) {
  return r.m[lvalue.layout->value].size / r.m.PointeeOf(lvalue.base).stride;
}

}  // namespace

Value AsOffset(Reader& r, Value index) {
  return Checked(r, AsInt(r, AsIndex(r, index), Scalar::kU32), ir::kU32);
}

Value AddScaled(Reader& r, Value offset, Value index, uint32_t stride) {
  const auto bits = [&](Value value) { return static_cast<uint32_t>(r.m[value].constant_bits); };
  if (r.m.IsConstant(index)) {
    index = r.m.U32(bits(index) * stride);
  } else if (stride != 1) {
    index = Apply(r, Op::kMultiply, {index, r.m.U32(stride)});
  }
  if (!offset || offset == r.m.U32(0)) return index;
  if (r.m.IsConstant(offset) && r.m.IsConstant(index)) return r.m.U32(bits(offset) + bits(index));
  return Apply(r, Op::kAdd, {offset, index});
}

Value LoadFromWords(Reader& r, const Lvalue& scalar) {
  return LoadWords(r, scalar, 0, WordCount(r, scalar), scalar.layout->value);
}

void StoreToWords(Reader& r, const Lvalue& scalar, Value value) {
  StoreWords(r, scalar, 0, WordCount(r, scalar), value);
}

}  // namespace woad::spirv::reader
