#include "text/inlining.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"

namespace woad::text {

using namespace ir;

namespace {

// The constant bool that `block` yields, if that is its only instruction. Otherwise none.
Value SoleConstant(const Module& m, BlockId block) {
  const Inst& first = m[m[block].first];
  return first.Is(Op::kYield) && m[first.arg(0)].Is(Op::kConstant) ? first.arg(0) : Value{};
}

// Whether a target may write this as `?:`, `&&` or `||`, of which some part does not always run.
bool MayBeConditional(const Inst& inst) {
  return inst.Is(Op::kSelect) || ((inst.Is(Op::kAnd) || inst.Is(Op::kOr)) && inst.type == kBool);
}

// The usual case of PlanOperation, in which no rule of its own applies.
bool OnlyComputesNumbers(const Inst& inst) {
  return Has(inst.op, kFolds) && inst.type.index < kFixedTypeCount && !MayBeConditional(inst);
}

// A ray shader's input that changes when it reports a hit, or may when it calls another shader.
bool IsVolatileInput(const Module& m, const Inst& pointer) {
  if (!pointer.Is(Op::kGlobal)) return false;
  const BuiltinValue builtin = m[pointer.global()].io.builtin;
  if (builtin == BuiltinValue::kRayTMax) return true;
  return InfoOf(builtin).capability == Capability::kSubgroups &&
         (m.MayHold(Op::kTraceRay) || m.MayHold(Op::kExecuteCallable) ||
          m.MayHold(Op::kReportIntersection));
}

}  // namespace

LogicalOperator::LogicalOperator(const Module& m, const Inst& branch) {
  if (branch.type != kBool) return;
  const Value if_true = SoleConstant(m, branch.then_block());
  const Value if_false = SoleConstant(m, branch.else_block());
  is_and = if_false && m[if_false].constant_bits == 0;
  if (!is_and && !(if_true && m[if_true].constant_bits != 0)) return;
  right_block = is_and ? branch.then_block() : branch.else_block();
  const Inst& last = m[m[right_block].last];
  if (last.Is(Op::kYield)) right = last.arg(0);
}

Inlining::Inlining(Module& m, const Usage& usage, InliningRules rules)
    : m_(m),
      usage_(usage),
      rules_(rules),
      info_(m.arena.Array<ValueInfo>(m.value_bound())),
      function_effects_(m.arena.Array<uint8_t>(m.functions().bound)),
      shared_constants_(m.arena) {
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    if (global.default_value) PlanBlock(global.default_value);
    if (global.initializer && usage[global.value] != 0) UseConstant(global.initializer);
  }
  for (const FunctionId id : usage.functions) {
    visible_effects_ = 0;
    PlanBlock(m[id].body);
    function_effects_[id.index] = static_cast<uint8_t>(visible_effects_);
  }
  Sort(shared_constants_, &Value::index);
  if (!rules.has_aggregate_constructors) UnshareNestedConstants(m.arena);
}

inline bool Inlining::CanMoveHere(const ValueInfo& info) const {
  if (info.position < block_start_ || info.depth >= kMaxDepth) return false;
  if (info.effects == 0) return true;
  return ((info.effects & kWrites) != 0 ? last_read_or_write_ : last_write_) <= info.position;
}

[[gnu::always_inline]] inline void Inlining::Use(Value operand, const Inst& user,
                                                 ValueInfo& user_info, uint32_t forbidden_effects) {
  ValueInfo& info = info_[operand.index];
  if (info.placement == Placement::kStatement) {
    if (m_[operand].Is(Op::kComposite)) UseConstant(operand);
    return;
  }
  if (info.placement == Placement::kReference) {
    if (info.depth == 0 || !KeepsIndices(operand, user)) return;
  } else {
    if ((info.effects & forbidden_effects) != 0 || !CanMoveHere(info)) return;
    if (info.placement != Placement::kMovable) [[unlikely]] {
      const bool declares = user.Is(Op::kLet) || user.Is(Op::kVar);
      if (info.placement == Placement::kMovableToDeclaration && !declares) return;
      if (info.placement == Placement::kMovableToPrecise && !user.HasFlag(kPrecise)) return;
    }
    info.placement = Placement::kInlined;
  }
  user_info.effects |= info.effects;
  user_info.depth = std::max(user_info.depth, info.depth);
}

inline void Inlining::SetMovable(Value value, ValueInfo& info) const {
  ++info.depth;
  if (usage_[value] == 1) info.placement = Placement::kMovable;
}

// These two return the instruction's own effects.
[[gnu::always_inline]] inline uint32_t Inlining::PlanLoad(Value value, const Inst& inst,
                                                          ValueInfo& info) {
  Use(inst.arg(0), inst, info);
  if (!info_[inst.arg(0).index].is_local) {
    const Type& pointer = m_[m_[inst.arg(0)].type];
    if (pointer.space == AddressSpace::kHandle || pointer.space == AddressSpace::kInput) {
      if (!IsVolatileInput(m_, m_[inst.arg(0)])) {
        info.placement = Placement::kReference;
        return 0;
      }
    } else if (pointer.access == Access::kRead) {
      SetMovable(value, info);
      return 0;
    }
    visible_effects_ |= kReads;
  }
  SetMovable(value, info);
  return kReads;
}

[[gnu::noinline]] uint32_t Inlining::PlanOperation(Value value, const Inst& inst, ValueInfo& info) {
  uint32_t effects = inst.Is(Op::kCall) ? function_effects_[inst.callee().index] : inst.effects();
  const Type& type = m_[inst.type];
  const bool is_reference = type.Is(TypeKind::kPointer) || type.IsHandle();
  // A target may read through a reference, as for `inout`, before it evaluates other operands.
  uint32_t forbidden = is_reference ? uint32_t{kWrites} : 0;
  if (effects != 0) {
    if (Has(inst.op, kTerminator)) effects = 0;
    visible_effects_ |= effects;
    for (const Value arg : inst.args()) {
      if (m_.TypeOf(arg).Is(TypeKind::kPointer)) forbidden = kWrites;
    }
  }
  if (MayBeConditional(inst)) forbidden = kWrites | kConvergent;
  for (const Value arg : inst.args()) Use(arg, inst, info, forbidden);
  if (is_reference) {
    info.placement = Placement::kReference;
    return effects;
  }
  SetMovable(value, info);
  if (inst.Is(Op::kConstruct) && !rules_.has_aggregate_constructors && !type.IsNumeric() &&
      info.placement == Placement::kMovable) {
    info.placement = Placement::kMovableToDeclaration;
  }
  return effects;
}

[[gnu::always_inline]] inline void Inlining::PlanInstruction(Value value, const Inst& inst,
                                                             ValueInfo& info) {
  uint32_t effects = 0;
  switch (inst.op) {
    case Op::kVar:
      info.is_local = true;
      [[fallthrough]];
    case Op::kLet:
      if (inst.arg_count != 0) Use(inst.arg(0), inst, info);
      break;
    case Op::kLoad:
      effects = PlanLoad(value, inst, info);
      break;
    case Op::kStore:
      // The value first, which shows whether this is a compound assignment.
      Use(inst.arg(1), inst, info);
      Use(inst.arg(0), inst, info);
      if (!info_[inst.arg(0).index].is_local) visible_effects_ |= kWrites;
      effects = kWrites;
      break;
    case Op::kAccess:
      Use(inst.arg(0), inst, info);
      Use(inst.arg(1), inst, info, kWrites);
      if (m_[inst.type].Is(TypeKind::kPointer)) {
        info.placement = Placement::kReference;
        info.is_local = info_[inst.arg(0).index].is_local;
      } else {
        // Indexing a constant counts as a second use.
        if (m_[inst.arg(0)].Is(Op::kComposite)) UseConstant(inst.arg(0));
        SetMovable(value, info);
      }
      break;
    case Op::kContinue:
      if (value != m_[m_[loop_].body()].last) info_[loop_.index].has_continue = true;
      break;
    case Op::kIf:
    case Op::kSwitch:
    case Op::kLoop:
      return PlanControl(value, inst, info);
    default:
      if (!OnlyComputesNumbers(inst)) {
        effects = PlanOperation(value, inst, info);
        break;
      }
      for (const Value arg : inst.args()) Use(arg, inst, info);
      SetMovable(value, info);
  }
  if (inst.HasFlag(kPrecise) && rules_.declares_precise && info.placement == Placement::kMovable) {
    info.placement = Placement::kMovableToPrecise;
  }
  info.position = ++position_;
  if (effects == 0) return;
  info.effects |= effects;
  last_read_or_write_ = position_;
  if ((effects & kWrites) != 0) last_write_ = position_;
}

void Inlining::PlanBlock(BlockId block) {
  const uint32_t outer_start = std::exchange(block_start_, ++position_);
  for (Value value = m_[block].first; value;) {
    const Inst& inst = m_[value];
    PlanInstruction(value, inst, info_[value.index]);
    value = inst.next;
  }
  block_start_ = outer_start;
}

[[gnu::noinline]] void Inlining::PlanControl(Value value, const Inst& inst, ValueInfo& info) {
  if (inst.arg_count != 0) Use(inst.arg(0), inst, info);
  // A loop might not end, so a call that holds one must not be evaluated where the source skips it.
  if (inst.Is(Op::kLoop) && !rules_.short_circuits) visible_effects_ |= kConvergent;
  const Value outer_loop = std::exchange(loop_, inst.Is(Op::kLoop) ? value : loop_);
  for (uint32_t i = 0; i < inst.block_count; ++i) PlanBlock(inst.block(i));
  loop_ = outer_loop;
  info.position = ++position_;

  if (const LogicalOperator logical(m_, inst); logical && usage_[value] != 0) {
    const Value yield = m_[logical.right_block].last;
    const ValueInfo& right = info_[yield.index];
    if (FirstStatement(logical.right_block) == yield &&
        (rules_.short_circuits || (right.effects & (kWrites | kConvergent)) == 0)) {
      SetMovable(value, info);
      info.is_operator = true;
      info.effects |= right.effects;
      info.depth = std::max(info.depth, right.depth);
      return;
    }
  }
  last_write_ = last_read_or_write_ = position_;
}

// Whether the indices that are inlined into `reference` can be written at this use of it.
bool Inlining::KeepsIndices(Value reference, const Inst& user) {
  ValueInfo& info = info_[reference.index];
  bool written_once = usage_[reference] == 1;
  // `a[i] += 1` uses its pointer twice, but writes it once.
  if (usage_[reference] == 2 && user.Is(Op::kLoad)) {
    written_once = info.uses == 0;
    info.uses = 1;
  } else if (usage_[reference] == 2 && user.Is(Op::kStore)) {
    written_once = IsCompoundAssignment(user);
  }
  if (written_once && CanMoveHere(info)) return true;
  PinIndices(reference);
  return false;
}

// Gives the indices statements. That is correct however late it is decided.
void Inlining::PinIndices(Value reference) {
  info_[reference.index].depth = 0;
  info_[reference.index].effects = 0;
  for (const Value arg : m_[reference].args()) {
    ValueInfo& info = info_[arg.index];
    if (info.placement != Placement::kReference) {
      info.placement = Placement::kStatement;
    } else if (info.depth != 0) {
      PinIndices(arg);
    }
  }
}

bool Inlining::IsCompoundAssignment(const Inst& store) const {
  const Inst& result = m_[store.arg(1)];
  if (!IsBinaryOperator(result.op) || IsComparison(result.op) || !IsInlined(store.arg(1))) {
    return false;
  }
  const Inst& left = m_[result.arg(0)];
  return left.Is(Op::kLoad) && left.arg(0) == store.arg(0) && IsInlined(result.arg(0));
}

void Inlining::UseConstant(Value constant) {
  const Inst& inst = m_[constant];
  if (!inst.Is(Op::kComposite) || m_[inst.type].IsNumeric()) return;
  ValueInfo& info = info_[constant.index];
  if (info.uses == 2) return;
  ++info.uses;
  if (info.uses == (rules_.has_aggregate_constructors ? 2 : 1))
    shared_constants_.push_back(constant);
  if (info.uses == 2) return;
  for (const Value part : inst.args()) UseConstant(part);
}

// Initializer lists nest, so a constant needs no name if its only use is as a part of another or as
// a global's initializer.
void Inlining::UnshareNestedConstants(Arena& arena) {
  if (shared_constants_.empty()) return;
  const std::span<uint32_t> nested_uses = arena.Array<uint32_t>(m_.value_bound());
  for (const GlobalId id : m_.globals()) ++nested_uses[m_[id].initializer.index];
  for (const Value constant : shared_constants_) {
    for (const Value part : m_[constant].args()) ++nested_uses[part.index];
  }
  std::erase_if(shared_constants_, [&](Value constant) {
    return usage_[constant] == 0 && nested_uses[constant.index] == 1;
  });
}

}  // namespace woad::text
