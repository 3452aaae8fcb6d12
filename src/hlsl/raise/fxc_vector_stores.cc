#include "hlsl/raise/fxc_vector_stores.h"

#include "ir/walk.h"
#include "raise/inout_parameters.h"

namespace woad::hlsl {

using namespace ir;

namespace {

bool CannotStoreTo(const Module& m, Value pointer) {
  const AddressSpace space = m.TypeOf(pointer).space;
  if (space == AddressSpace::kWorkgroup || space == AddressSpace::kStorage) return false;
  for (; m[pointer].Is(Op::kAccess); pointer = m[pointer].arg(0)) {
    if (!m.PointeeOf(m[pointer].arg(0)).IsNumeric()) break;
    if (!m.IsConstant(m[pointer].arg(1))) return true;
  }
  return false;
}

void Store(Builder& b, Value pointer, Value value) {
  Module& m = b.m;
  if (!CannotStoreTo(m, pointer)) {
    b.Store(pointer, value);
    return;
  }
  const Value base = m[pointer].arg(0);
  const Value index = m[pointer].arg(1);
  const Type type = m.PointeeOf(base);
  std::array<Value, 4> indices;
  for (uint32_t i = 0; i < type.count; ++i) indices[i] = m.Splat(m[index].type, i);

  if (type.Is(TypeKind::kVector)) {
    const TypeId index_type = VectorOf(m.TypeOf(index).scalar, type.count);
    const Value all = m.Composite(index_type, std::span(indices).first(type.count));
    const Value hit = b.Apply(Op::kEqual, {b.Splat(index, type.count), all});
    Store(b, base, b.Apply(Op::kSelect, {b.Load(base), b.Splat(value, type.count), hit}));
    return;
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    const Value column = b.Access(base, i);
    const Value hit = b.Apply(Op::kEqual, {index, indices[i]});
    b.Store(column, b.Apply(Op::kSelect, {b.Load(column), value, hit}));
  }
}

Value CallWithCopies(Builder& b, Value call) {
  Module& m = b.m;
  const std::span<const Value> args = m[call].args();
  std::span<Value> passed;
  for (size_t i = 0; i < args.size(); ++i) {
    if (!raise::IsInOutArgument(m, m[call], i) || !CannotStoreTo(m, args[i])) continue;
    if (passed.empty()) passed = m.arena.Copy(args);
    // HLSL has no address spaces, so the copy may as well be in the one that the callee names.
    const Type pointer = m.TypeOf(args[i]);
    const Value old = b.Load(args[i]);
    if (pointer.space == AddressSpace::kFunction) {
      passed[i] = b.Var("column", pointer.element, old);
    } else {
      passed[i] = m[m.AddVariable("column", m[args[i]].type)].value;
      b.Store(passed[i], old);
    }
  }
  if (passed.empty()) return call;
  const Value result = b.Call(m[call].callee(), passed);
  for (size_t i = 0; i < args.size(); ++i) {
    if (passed[i] != args[i]) Store(b, args[i], b.Load(passed[i]));
  }
  return result;
}

}  // namespace

void RaiseFxcVectorStores(raise::Context& context) {
  Module& m = context.m;
  Rewrite(m, [&](Builder& b, Value value) -> Value {
    const Inst& inst = m[value];
    if (inst.Is(Op::kCall)) return CallWithCopies(b, value);
    if (!inst.Is(Op::kStore) || !CannotStoreTo(m, inst.arg(0))) return value;
    Store(b, inst.arg(0), inst.arg(1));
    return {};
  });
}

}  // namespace woad::hlsl
