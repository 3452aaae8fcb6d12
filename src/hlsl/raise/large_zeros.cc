#include "hlsl/raise/large_zeros.h"

#include "raise/parts.h"

namespace woad::hlsl {

using namespace ir;

namespace {

void StoreZero(Builder& b, Value pointer, raise::HelperCache& helpers);

void StoreZeroMembers(Builder& b, Value pointer, raise::HelperCache& helpers) {
  const uint32_t count = b.m.PointeeOf(pointer).count;
  for (uint32_t i = 0; i < count; ++i) StoreZero(b, b.Access(pointer, i), helpers);
}

void StoreZero(Builder& b, Value pointer, raise::HelperCache& helpers) {
  Module& m = b.m;
  const TypeId pointer_type = m[pointer].type;
  const TypeId id = m[pointer_type].element;
  const Type type = m[id];
  if (!IsLarge(type)) {
    b.Store(pointer, m.Zero(id));
  } else if (type.Is(TypeKind::kArray)) {
    raise::ForEachIndex(b, type.count,
                        [&](Value i) { StoreZero(b, b.Access(pointer, i), helpers); });
  } else if (type.count <= 8 && type.depth <= 3) {
    // A call would copy the struct in and out, which FXC also expands.
    StoreZeroMembers(b, pointer, helpers);
  } else {
    // One function for each struct, since structs can double in size at every level.
    const FunctionId helper = helpers.Get(Op::kZero, pointer_type, [&] {
      raise::HelperFunction f(m, "set_to_zero", kVoid);
      StoreZeroMembers(f.b, f.Param("target", pointer_type), helpers);
      return f.id;
    });
    b.Call(helper, {pointer});
  }
}

}  // namespace

Value RaiseLargeZero(Builder& b, Value value, raise::HelperCache& helpers) {
  Module& m = b.m;
  const Inst inst = m[value];
  const bool stores_zero =
      inst.arg_count == 0 ? !inst.HasFlag(kUninitialized) : m[inst.args().back()].Is(Op::kZero);
  if (!stores_zero) return value;
  if (inst.Is(Op::kStore)) {
    StoreZero(b, inst.arg(0), helpers);
    return {};
  }
  const Value variable = b.Emit(Op::kVar, inst.type, {}, inst.immediate, kUninitialized);
  StoreZero(b, variable, helpers);
  return variable;
}

}  // namespace woad::hlsl
