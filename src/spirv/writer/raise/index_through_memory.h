// SPIR-V indexes an array or matrix at run time only through a pointer. Such a value is copied to a
// variable once, where it is made. A constant gets a private variable, and what was loaded from
// read-only memory is read from there again.
//
//   a = call f                   a = call f
//   ...                          copy = var a
//   row = access a, i            ...
//   x = access row, j            x = load(access(access(copy, i), j))
#pragma once

#include "raise/context.h"

namespace woad::spirv::writer {

inline bool IndexesValueDynamically(const ir::Module& m, const ir::Inst& access) {
  if (m[access.arg(1)].Is(ir::Op::kConstant)) return false;
  const ir::Type& base = m.TypeOf(access.arg(0));
  return base.Is(ir::TypeKind::kArray) || base.Is(ir::TypeKind::kMatrix) ||
         base.Is(ir::TypeKind::kCooperativeMatrix);
}

void IndexThroughMemory(raise::Context& context);

}  // namespace woad::spirv::writer
