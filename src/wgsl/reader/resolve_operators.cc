// Operators, indexing and members.
#include <algorithm>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using Kind = Operand::Kind;

Operand Resolver::Apply(Op op, Operands args) {
  ir::Match match;
  return MatchOverload(op, args, match) ? Compute(op, match.result, args) : Operand{};
}

Operand Resolver::Binary(Op op, Operands args) {
  const bool left_ok = ExpectValue(args[0]);
  if (!ExpectValue(args[1]) || !left_ok) return {};
  // The direct path: arithmetic on, or comparison of, numbers and vectors that need no choice.
  const ir::Type& left = m_[args[0].type];
  const ir::Type& right = m_[args[1].type];
  const bool arithmetic = Has(op, ir::kIsArithmetic);
  const ir::Scalar scalar = ir::CommonScalar(left.scalar, right.scalar);
  if (!(arithmetic || IsComparison(op)) || !left.IsScalarOrVector() || !right.IsScalarOrVector() ||
      !ir::IsNumber(scalar) ||
      (left.width != right.width && !(arithmetic && std::min(left.width, right.width) == 1))) {
    return Apply(op, args);
  }
  if (!Convert(args[0], VectorOf(scalar, left.width)) ||
      !Convert(args[1], VectorOf(scalar, right.width)))
    return {};
  return Compute(
      op, VectorOf(arithmetic ? scalar : ir::Scalar::kBool, std::max(left.width, right.width)),
      args);
}

Operand Resolver::AddressOf(const Operand& operand) {
  if (!operand.Is(Kind::kReference))
    return operand.ok() ? ReportNotReference(operand, "take the address of") : operand;
  const ir::Inst& inst = m_[operand.value];
  if (m_[operand.type].IsHandle())
    return Error(RangeOf(operand),
                 "cannot take the address of a texture or sampler; pass it as it is");
  if (inst.Is(Op::kAccess) && m_.PointeeOf(inst.arg(0)).Is(TypeKind::kVector)) {
    return Error(RangeOf(operand), "cannot take the address of a vector's component");
  }
  return MakeValue(operand.value, Phase::kRuntime);
}

Operand Resolver::Dereference(Operand& operand) {
  if (!ExpectValue(operand)) return {};
  const ir::Type& type = m_[operand.type];
  if (!type.Is(TypeKind::kPointer))
    return Error(RangeOf(operand), "'*' needs a pointer, not ", Describe(operand));
  return {Kind::kReference, Phase::kRuntime, type.element, operand.value, operand.node};
}

bool Resolver::ExpectBool(Operand& operand, std::string_view what) {
  if (!ExpectValue(operand)) return false;
  if (operand.type == ir::kBool) return true;
  const ir::Type& type = m_[operand.type];
  operand = Error(RangeOf(operand), what, " must be a bool, not ", Describe(operand),
                  type.scalar == ir::Scalar::kBool ? "; use 'all' or 'any'"
                  : type.Is(TypeKind::kScalar)     ? "; compare it with 0"
                                                   : "");
  return false;
}

// The right side is built in a block of its own, which EndLogical puts under an `if` or drops.
void Resolver::BeginLogical(const Node& node, Operand& left) {
  const bool is_and = node.op() == Op::kAnd;
  Logical logical{b_.cursor, {}, unevaluated_, suppressed_};
  const bool known = ExpectBool(left, is_and ? "an operand of '&&'" : "an operand of '||'") &&
                     left.phase == Phase::kConst;
  if (!known || (IntegerOf(left) != 0) != is_and) {
    if (known) ++unevaluated_;
    logical.blocks = m_.AddBlocks(2);
    b_.AppendTo({logical.blocks.index + (is_and ? 0 : 1)});
  }
  logicals_.push_back(logical);
}

Operand Resolver::EndLogical(const Node& node, Operand& left, Operand& right) {
  const bool is_and = node.op() == Op::kAnd;
  const Logical logical = logicals_.back();
  logicals_.pop_back();
  unevaluated_ = logical.unevaluated;
  const bool ok =
      ExpectBool(right, is_and ? "an operand of '&&'" : "an operand of '||'") && left.ok();
  if (!logical.blocks) return right;
  b_.Yield(right.value);
  b_.cursor = logical.cursor;
  if (!ok) return {};
  const Phase phase = std::max(left.phase, right.phase);
  // Code with a fault in it must not reach the IR, even where it cannot run.
  if (left.phase == Phase::kConst &&
      (phase != Phase::kRuntime || suppressed_ != logical.suppressed)) {
    return MakeValue(left.value, phase);
  }
  b_.In({logical.blocks.index + (is_and ? 1 : 0)}, [&] { b_.Yield(m_.Bool(!is_and)); });
  const uint16_t flags = phase == Phase::kOverride ? ir::kOverrideExpression : 0;
  const Value branch = b_.Emit(Op::kIf, ir::kBool, {left.value}, logical.blocks.index, flags);
  m_[branch].block_count = 2;
  return MakeValue(branch, phase);
}

// Leaves a reference, a swizzle view, or a value that is no pointer.
bool Resolver::PrepareBase(Operand& base) {
  if (base.Is(Kind::kReference) || base.Is(Kind::kSwizzleView)) return true;
  if (!ExpectValue(base)) return false;
  if (m_[base.type].Is(TypeKind::kPointer)) {
    Require(Feature::kPointerCompositeAccess, RangeOf(base), "using a pointer here without '*'");
    base = Dereference(base);
  }
  return true;
}

// For an index that is known to be in range.
Operand Resolver::Part(const Operand& base, uint32_t index, TypeId type) {
  if (base.phase == Phase::kConst) return MakeValue(m_.Part(base.value, index), Phase::kConst);
  Operand part = base;
  part.type = type;
  if (base.Is(Kind::kReference)) {
    const ir::Type& pointer = m_.TypeOf(base.value);
    type = m_.types.Pointer(pointer.space, type, pointer.access);
  }
  part.value = b_.Emit(Op::kAccess, type, {base.value, m_.U32(index)}, 0,
                       base.phase == Phase::kOverride ? ir::kOverrideExpression : 0);
  return part;
}

Operand Resolver::Index(Operands args) {
  Operand& base = args[0];
  Operand& index = args[1];
  const bool base_ok = PrepareBase(base);
  if (!ExpectValue(index) || !base_ok) return {};
  if (!m_[base.type].IsIndexable()) {
    return Error(RangeOf(base), Quote(RangeOf(base)), " of ", Describe(base), " cannot be indexed");
  }
  if (!IsIntegerScalar(index.type))
    return Error(RangeOf(index), "an index must be an i32 or u32, not ", Describe(index));
  if (!Concretize(index) || (index.phase != Phase::kConst && !Concretize(base))) return {};
  if (base.Is(Kind::kSwizzleView)) {
    if (ast_.nodes[node_].keeps_reference) return IndexSwizzleView(args);
    LoadSwizzleView(base);
  }
  const TypeId element = m_[base.type].element;
  if (base.Is(Kind::kValue)) return Compute(Op::kAccess, element, args);
  const ir::Type& pointer = m_.TypeOf(base.value);
  const Operand part =
      Compute(Op::kAccess, m_.types.Pointer(pointer.space, element, pointer.access), args);
  return part.ok() ? Operand{Kind::kReference, Phase::kRuntime, element, part.value} : part;
}

Operand Resolver::Member(Operand& base, const Node& node) {
  if (!PrepareBase(base)) return {};
  const Symbol name{node.data};
  const ir::Type& type = m_[base.type];
  if (type.Is(TypeKind::kVector)) return Swizzle(base, node);
  const uint32_t index = type.Is(TypeKind::kStruct) ? FindMember(base.type, name) : UINT32_MAX;
  if (index != UINT32_MAX) return Part(base, index, m_.types.Members(base.type)[index].type);
  ReportNoMember(base, name);
  return {};
}

}  // namespace woad::wgsl
