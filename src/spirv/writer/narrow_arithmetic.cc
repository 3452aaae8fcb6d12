#include "spirv/writer/narrow_arithmetic.h"

#include "ir/walk.h"

namespace woad::spirv::writer {
namespace {

using ir::AddressSpace;
using ir::Op;

constexpr ir::SpaceSet kNarrowStorage = {AddressSpace::kUniform,   AddressSpace::kStorage,
                                         AddressSpace::kImmediate, AddressSpace::kDevice,
                                         AddressSpace::kInput,     AddressSpace::kOutput};

bool OnlyMovesOrResizes(const ir::Module& m, const ir::Inst& inst) {
  if (inst.arg_count == 0) return false;
  const ir::Type& first = m.TypeOf(inst.arg(0));
  switch (inst.op) {
    case Op::kAccess:
    case Op::kArrayLength:
      return kNarrowStorage.Has(first.space);
    case Op::kLoad:
    case Op::kStore:
      return kNarrowStorage.Has(first.space) && m[first.element].IsScalarOrVector();
    case Op::kConvert:
      return first.IsScalarOrVector() && IsFloat(first.scalar) == IsFloat(m[inst.type].scalar) &&
             ByteWidth(first.scalar) != ByteWidth(m[inst.type].scalar);
    default:
      return inst.Is(Op::kLet) || inst.Is(Op::kDevicePointer);
  }
}

}  // namespace

ir::ScalarSet FindNarrowArithmetic(const ir::Module& m, const ir::Usage& usage) {
  ir::ScalarSet found;
  ir::ScalarSet resized;
  ir::ScalarSet stored;
  const auto add = [&](ir::Value value) { found = found | m.TypeOf(value).scalars; };
  for (const ir::FunctionId id : usage.functions) {
    found = found | m[m[id].return_type].scalars;
    for (const ir::Value param : m[id].params) add(param);
    ir::Walk(m, m[id].body, [&](ir::Value value) {
      const bool is_storage = OnlyMovesOrResizes(m, m[value]);
      if (!is_storage) add(value);
      if (m[value].Is(Op::kConvert)) resized = resized | m.TypeOf(value).scalars;
      if (m[value].Is(Op::kLoad) || m[value].Is(Op::kStore))
        stored = stored | m.TypeOf(m[value].arg(0)).scalars;
      for (const ir::Value arg : m[value].args()) {
        if (!is_storage || m.IsConstant(arg)) add(arg);
      }
    });
  }
  for (const ir::GlobalId id : m.globals()) {
    if (!m[m[id].value].Is(Op::kOverride)) continue;
    add(m[id].value);
    if (m[id].default_value) ir::Walk(m, m[id].default_value, add);
  }
  // What no variable holds has no storage capability either.
  return (found | (resized - stored)) & kNarrowScalars;
}

}  // namespace woad::spirv::writer
