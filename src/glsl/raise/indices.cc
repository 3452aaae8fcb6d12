#include "glsl/raise/indices.h"

namespace woad::glsl {

using namespace ir;

namespace {

// Only in memory of the invocation's own, where nobody else can see the column being rewritten.
bool IsColumnOfVariable(const Module& m, Value pointer) {
  const AddressSpace space = m.TypeOf(pointer).space;
  if (space != AddressSpace::kFunction && space != AddressSpace::kPrivate) return false;
  return m[pointer].Is(Op::kAccess) && m.PointeeOf(m[pointer].arg(0)).Is(TypeKind::kMatrix);
}

}  // namespace

void SelectBoolIndex(Builder& b, Value access) {
  Module& m = b.m;
  Value from = m[access].arg(1);
  while ((m[from].type == kI32 || m[from].type == kU32) &&
         (m[from].Is(Op::kConvert) || m[from].Is(Op::kBitcast))) {
    from = m[from].arg(0);
  }
  if (m[from].type != kBool) return;
  const Value zero = m.U32(0);
  const Value index = b.Apply(Op::kSelect, {zero, m.U32(1), from});
  m[access].arg(1) = index;
}

Value StoreWholeColumn(Builder& b, Value store) {
  Module& m = b.m;
  const Value component = m[store].arg(0);
  if (!m[component].Is(Op::kAccess)) return store;
  const Value column = m[component].arg(0);
  if (!IsColumnOfVariable(m, column)) return store;
  const Value old = b.Load(column);
  const Value copy = b.Var("column", m[old].type, old);
  const Value target = b.Access(copy, m[component].arg(1));
  b.Store(target, m[store].arg(1));
  b.Store(column, b.Load(copy));
  return {};
}

}  // namespace woad::glsl
