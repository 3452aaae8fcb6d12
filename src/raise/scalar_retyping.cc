#include "raise/scalar_retyping.h"

#include "ir/resources.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr OpSet kMoves = {Op::kLet,
                          Op::kVar,
                          Op::kLoad,
                          Op::kStore,
                          Op::kAccess,
                          Op::kCall,
                          Op::kIf,
                          Op::kYield,
                          Op::kReturn,
                          Op::kArrayLength,
                          Op::kWorkgroupUniformLoad};

}  // namespace

bool MayHoldScalars(const Module& m, ScalarSet scalars) {
  const CapabilitySet needed = m.CapabilitiesOfInstructions();
  return scalars.Any([&](Scalar scalar) { return needed.Has(InfoOf(scalar).capability); });
}

void ScalarRetyping::Run() {
  types_ = m_.arena.Array<TypeId>(m_.types.size());
  for (TypeId id{1}; id.index < types_.size(); ++id.index) types_[id.index] = MakeType(id);
  operand_types_ = m_.arena.Array<TypeId>(m_.value_bound());
  const IdRange<FunctionId> functions = m_.functions();
  for (const FunctionId id : functions) RecordOperandTypes(m_[id].body);
  for (const GlobalId id : m_.globals()) RecordOperandTypes(m_[id].default_value);

  in_default_ = true;
  for (const GlobalId id : m_.globals()) {
    Global& global = m_[id];
    m_[global.value].type = NewType(m_[global.value].type);
    global.initializer = NewConstant(global.initializer);
    Update(global.default_value);
  }
  in_default_ = false;
  for (const FunctionId id : functions) {
    m_[id].return_type = NewType(m_[id].return_type);
    for (const Value param : m_[id].params) m_[param].type = NewType(m_[param].type);
    Update(m_[id].body);
  }
}

TypeId ScalarRetyping::MakeType(TypeId id) {
  const Type type = m_[id];
  if (type.IsNumeric() || type.Is(TypeKind::kAtomic)) return NewLeafType(id);
  if (type.Is(TypeKind::kStruct)) {
    const StructInfo info = m_.types.Info(id);
    const std::span<Member> members = m_.arena.Copy(info.members);
    bool changed = false;
    for (Member& member : members) {
      changed |= NewType(member.type) != member.type;
      member.type = NewType(member.type);
    }
    if (!changed) return id;
    return keeps_layout_ ? m_.types.Struct(info.name, members, type.size, type.align)
                         : m_.types.NaturalStruct(info.name, members);
  }
  const TypeId element = NewType(type.element);
  // A texel keeps the type of its texture.
  if (element == type.element || type.space == AddressSpace::kTexel) return id;
  if (type.Is(TypeKind::kPointer)) return m_.types.Pointer(type.space, element, type.access);
  if (type.Is(TypeKind::kBindingArray)) return WithElement(m_, id, element);
  if (!type.Is(TypeKind::kArray)) return id;
  const uint32_t stride = keeps_layout_ ? type.stride : 0;
  return type.count_override ? m_.types.OverrideSizedArray(element, type.count_override, stride)
                             : m_.types.Array(element, type.count, stride);
}

Value ScalarRetyping::NewConstant(Value value) {
  const Inst inst = m_[value];
  const TypeId type = NewType(inst.type);
  if (!IsConstant(inst.op) || type == inst.type) return value;
  if (inst.Is(Op::kZero)) return m_.Zero(type);
  if (inst.Is(Op::kConstant)) return NewScalarConstant(type, inst.number());
  return constants_.GetOrAdd(value, [&] {
    const std::span<Value> parts = m_.arena.Copy<Value>(inst.args());
    for (Value& part : parts) part = NewConstant(part);
    return m_.Composite(type, parts);
  });
}

void ScalarRetyping::RecordOperandTypes(BlockId block) {
  Walk(m_, block, [&](Value value) {
    const Inst& inst = m_[value];
    m_.ApplyReplacements(inst);
    if (inst.arg_count != 0) operand_types_[value.index] = m_[inst.arg(0)].type;
  });
}

void ScalarRetyping::Update(BlockId block) {
  Rewrite(m_, block, [&](Builder& b, Value value) {
    const Inst inst = m_[value];
    for (Value& arg : inst.args()) arg = NewConstant(arg);
    const OldTypes old{inst.type, operand_types_[value.index]};
    if (NewType(old.result) == old.result && NewType(old.operand) == old.operand) return value;
    m_[value].type = NewType(old.result);
    const bool moves =
        kMoves.Has(inst.op) || (inst.Is(Op::kConstruct) && !m_[old.result].IsNumeric());
    return moves || context_.failed() ? value : Compute(b, value, old);
  });
}

}  // namespace woad::raise
