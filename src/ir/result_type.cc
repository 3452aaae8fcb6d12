#include "ir/result_type.h"

#include <algorithm>

namespace woad::ir {
namespace {

ImpliedType PartType(const Module& m, Value base, Value index) {
  const Type& type = m.TypeOf(base);
  const bool pointer = type.Is(TypeKind::kPointer);
  const TypeId whole = pointer ? type.element : m[base].type;
  const Inst& at = m[index];
  TypeId part;
  if (m[whole].Is(TypeKind::kStruct)) {
    if (at.Is(Op::kConstant) && at.type == kU32 && at.constant_bits < m[whole].count) {
      part = m.types.Members(whole)[at.constant_bits].type;
    }
  } else if (!m[whole].Is(TypeKind::kAtomic) && (at.type == kI32 || at.type == kU32)) {
    part = m[whole].element;
  }
  return pointer ? ImpliedType{part, type.space, type.access} : ImpliedType{part};
}

}  // namespace

bool ImpliedType::Is(const Types& types, TypeId id) const {
  const Type& actual = types[id];
  if (!type) return false;
  if (space != AddressSpace::kNone) {
    return actual.space == space && actual.access == access && actual.element == type;
  }
  if (result_struct == ResultStruct::kNone) return id == type;
  return types.Info(id).result_of == result_struct && types.Members(id)[0].type == type;
}

TypeId ImpliedType::Make(Types& types) const {
  if (type && space != AddressSpace::kNone) return types.Pointer(space, type, access);
  return result_struct == ResultStruct::kNone ? type : types.BuiltinResult(result_struct, type);
}

bool MatchOverload(const Module& m, const Inst& inst, Match& match) {
  std::array<TypeId, kMaxBuiltinArguments> types;
  if (inst.arg_count > types.size()) return false;
  for (size_t i = 0; i < inst.arg_count; ++i) types[i] = m[Forwarded(m, inst.arg(i))].type;
  if (!Resolve(m.types, inst.op, std::span(types).first(inst.arg_count), false, match))
    return false;
  return std::equal(types.begin(), types.begin() + inst.arg_count, match.parameters.begin());
}

ImpliedType ImpliedTypeOf(const Module& m, const Inst& inst) {
  const Value first = inst.arg_count == 0 ? Value{} : Forwarded(m, inst.arg(0));
  switch (inst.op) {
    case Op::kLet:
      return {m[first].type};
    case Op::kVar:
      return {m[first].type, AddressSpace::kFunction, Access::kReadWrite};
    case Op::kLoad:
      return {m.TypeOf(first).Is(TypeKind::kPointer) ? m.TypeOf(first).element : TypeId{}};
    case Op::kAccess:
      return inst.arg_count == 2 ? PartType(m, first, Forwarded(m, inst.arg(1))) : ImpliedType{};
    case Op::kCall:
      return {m[inst.callee()].return_type};
    case Op::kSwizzle:
    case Op::kConstruct:
    case Op::kConvert:
    case Op::kBitcast:
    case Op::kBufferView:
    case Op::kBufferArrayView:
    case Op::kRayQueryVertexPositions:
    case Op::kDevicePointer:
    case Op::kAccelerationStructureAt:
    case Op::kCooperativeLoad:
    case Op::kCooperativeMultiplyAdd:
    case Op::kCooperativeLength:
      return {};
    default:
      break;
  }
  if (Has(inst.op, kTexture) && inst.immediate != 0) return {};
  if (m.TypeOf(first).Is(TypeKind::kCooperativeMatrix) && Has(inst.op, kIsLanewise))
    return {m[first].type};
  if (Overloads(inst.op).empty()) return {kVoid};
  Match match;
  if (!MatchOverload(m, inst, match)) return {};
  return {.type = match.result, .result_struct = match.result_struct};
}

}  // namespace woad::ir
