#include "glsl/raise/nested_stores.h"

#include "ir/formula.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

namespace {

bool IsNestedPrivateVariable(const Module& m, Value root) {
  if (m.TypeOf(root).space != AddressSpace::kPrivate) return false;
  const Type& type = m.PointeeOf(root);
  if (!type.Is(TypeKind::kArray)) return type.Is(TypeKind::kStruct);
  return m[type.element].Is(TypeKind::kArray) || m[type.element].Is(TypeKind::kStruct);
}

// The last `access` on the way to `pointer` that indexes an array at run time, or none.
Value RunTimeElement(const Module& m, Value pointer) {
  for (; m[pointer].Is(Op::kAccess); pointer = m[pointer].arg(0)) {
    const Inst& access = m[pointer];
    if (!m.IsConstant(access.arg(1)) && m.PointeeOf(access.arg(0)).Is(TypeKind::kArray)) {
      return pointer;
    }
  }
  return {};
}

}  // namespace

void IsolateNestedStores(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHoldAny(kIsAtomic)) return;
  bool any = false;
  for (const GlobalId id : m.globals()) any |= IsNestedPrivateVariable(m, m[id].value);
  if (!any) return;

  Rewrite(m, [&](Builder& b, Value value) {
    if (!m[value].Is(Op::kStore)) return value;
    const Value element = RunTimeElement(m, m[value].arg(0));
    if (!element || !IsNestedPrivateVariable(m, RootOf(m, element))) return value;
    const uint32_t count = m.PointeeOf(m[element].arg(0)).count;
    b.IfThen(Term(b, m[element].arg(1)) < count, [&] { b.Clone(value); });
    return Value{};
  });
}

}  // namespace woad::glsl
