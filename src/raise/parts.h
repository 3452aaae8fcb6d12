// Small things that passes which take composites apart all build.
#pragma once

#include "ir/builder.h"

namespace woad::raise {

// Part of a struct, array or matrix. It adds no instruction if the whole was just put together.
inline ir::Value PartOf(ir::Builder& b, ir::Value whole, uint32_t index) {
  if (b.m.IsConstant(whole)) return b.m.Part(whole, index);
  return b.m[whole].Is(ir::Op::kConstruct) ? b.m[whole].arg(index) : b.Access(whole, index);
}

// An i32 or u32 as a u32. A constant stays a constant.
inline ir::Value AsU32(ir::Builder& b, ir::Value integer) {
  if (!b.m.IsConstant(integer)) return b.Convert(integer, ir::Scalar::kU32);
  return b.m.U32(static_cast<uint32_t>(b.m[integer].number().i()));
}

// A variable that the caller fills, part by part, before it is read.
inline ir::Value UninitializedVar(ir::Builder& b, std::string_view name, ir::TypeId type) {
  const ir::Value variable = b.Var(name, type);
  b.m[variable].flags |= ir::kUninitialized;
  return variable;
}

// `for (var i = 0u; i < count; i++) fill(i)`.
template <typename Fill>
void ForEachIndex(ir::Builder& b, uint32_t count, Fill fill) {
  const ir::Value first = b.m.U32(0);
  const ir::Value end = b.m.U32(count);
  b.CountedLoop("i", first, end, b.m.U32(1), fill);
}

}  // namespace woad::raise
