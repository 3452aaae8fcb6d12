#include "raise/open_overrides.h"

#include <algorithm>
#include <vector>

#include "base/sort.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/arithmetic_guards.h"
#include "raise/helper_functions.h"

namespace woad::raise {
namespace {

using ir::Builder;
using ir::Inst;
using ir::Op;
using ir::Term;
using ir::TypeKind;
using ir::Value;

// Moves a block's instructions to the cursor, and returns what it yields.
Value Splice(Builder& b, ir::BlockId block) {
  ir::Module& m = b.m;
  Value value = m[block].first;
  m[block] = {};
  while (!m[value].Is(Op::kYield)) {
    const Value next = m[value].next;
    b.Insert(value);
    value = next;
  }
  return m[value].arg(0);
}

Value SpecializableConversion(Term from, Value conversion) {
  Builder& b = from.builder();
  const ir::TypeId to = b.m[conversion].type;
  if (from.type() == to) return from;
  if (to == ir::kBool) return from != 0;
  if (from.type() != ir::kBool) return conversion;
  return b.Emit(Op::kSelect, to, {b.m.Zero(to), b.m.Splat(to, 1), from});
}

Value SpecializableForm(Builder& b, Value value) {
  const Inst inst = b.m[value];
  if (inst.Is(Op::kConvert)) return SpecializableConversion(Term(b, inst.arg(0)), value);
  if (inst.Is(Op::kIf)) {
    for (uint32_t i = 0; i < 2; ++i) ir::Rewrite(b.m, inst.block(i), SpecializableForm);
    const Value if_true = Splice(b, inst.then_block());
    return b.Emit(Op::kSelect, inst.type, {Splice(b, inst.else_block()), if_true, inst.arg(0)});
  }
  if (inst.arg_count != 2) return value;
  const Term x(b, inst.arg(0));
  const Term y(b, inst.arg(1));
  switch (inst.op) {
    case Op::kMin:
      return Select(y, x, x < y);
    case Op::kMax:
      return Select(x, y, x < y);
    // A driver may work out the side of a select that is not taken.
    case Op::kDivide:
      return x / SafeDivisor(x, y);
    case Op::kRemainder: {
      const Term divisor = SafeDivisor(x, y);
      return x - divisor * (x / divisor);
    }
    case Op::kShiftLeft:
    case Op::kShiftRight:
      return x.Apply(inst.op, y & (InfoOf(b.m[inst.type].scalar).bits - 1));
    default:
      return value;
  }
}

class Preparer {
 public:
  explicit Preparer(Context& context)
      : context_(context), m_(context.m), variables_(m_.arena.Array<Value>(m_.globals().bound)) {}

  void Run() {
    NumberOverrides();
    for (const ir::GlobalId id : m_.globals()) {
      const ir::Global& global = m_[id];
      if (!m_[global.value].Is(Op::kOverride) || IsSettable(m_, global)) continue;
      if (!global.name.empty()) {
        context_.diagnostics.Report(Severity::kWarning, {}, m_[global.value].source, "override '",
                                    global.name, "' follows the overrides in its default, and so ",
                                    "cannot be set as a specialization constant");
      }
      if (IsSpecializable(global.default_value)) {
        ir::Rewrite(m_, global.default_value, SpecializableForm);
      } else {
        ComputeAtRunTime(id);
      }
    }
    if (setup_) UseVariables();
  }

 private:
  // Those with no id take the lowest free ones.
  void NumberOverrides() {
    std::vector<uint32_t> taken;
    for (const ir::GlobalId id : m_.globals()) taken.push_back(m_[id].override_id);
    Sort(taken);
    uint32_t next = 0;
    for (const ir::GlobalId id : m_.globals()) {
      ir::Global& global = m_[id];
      if (!m_[global.value].Is(Op::kOverride) || !IsSettable(m_, global)) continue;
      if (global.override_id != ir::Global::kNoOverrideId) continue;
      while (std::binary_search(taken.begin(), taken.end(), next)) ++next;
      global.override_id = next++;
    }
  }

  // The private variable that stands for `value`, or none.
  Value VariableOf(Value value) const {
    return m_[value].Is(Op::kOverride) ? variables_[m_[value].immediate] : Value{};
  }

  bool IsSpecializable(ir::BlockId block) const {
    bool all = true;
    ir::Walk(m_, block, [&](Value value) { all = all && IsSpecializable(m_[value]); });
    return all;
  }

  bool IsSpecializable(const Inst& inst) const {
    const auto is_scalar = [&](Value arg) { return m_.TypeOf(arg).Is(TypeKind::kScalar); };
    const auto is_float = [&](Value arg) { return IsFloat(m_.TypeOf(arg).scalar); };
    const auto is_computed = [&](Value arg) { return static_cast<bool>(VariableOf(arg)); };
    const std::span<const Value> args = inst.args();
    const ir::Type& type = m_[inst.type];
    if (std::any_of(args.begin(), args.end(), is_computed)) return false;
    if (inst.Is(Op::kYield) || inst.Is(Op::kLet)) return true;
    if (inst.Is(Op::kAccess)) return m_.IsConstant(args[1]);
    if (!std::all_of(args.begin(), args.end(), is_scalar)) return false;
    if (inst.Is(Op::kConstruct)) return type.Is(TypeKind::kVector) && args.size() == type.width;
    if (!type.Is(TypeKind::kScalar)) return false;
    if (inst.Is(Op::kIf) || inst.Is(Op::kSelect)) return true;
    if (IsFloat(type.scalar) || std::any_of(args.begin(), args.end(), is_float)) return false;
    return IsUnaryOperator(inst.op) || IsBinaryOperator(inst.op) || inst.Is(Op::kConvert) ||
           inst.Is(Op::kBitcast) || inst.Is(Op::kMin) || inst.Is(Op::kMax);
  }

  void ComputeAtRunTime(ir::GlobalId id) {
    ir::Global& global = m_[id];
    if (!setup_) setup_.emplace(m_, "compute_overrides", ir::kVoid);
    const ir::TypeId pointer = m_.types.Pointer(ir::AddressSpace::kPrivate, m_[global.value].type);
    variables_[id.index] = m_[m_.AddVariable(global.name, pointer)].value;
    setup_->b.Store(variables_[id.index], Splice(setup_->b, global.default_value));
    global.default_value = {};
  }

  void RefuseAsSize(Value size) {
    if (!VariableOf(size)) return;
    context_.diagnostics.Error(m_[size].source, "a size that stays open in SPIR-V can use only ",
                               "integer and boolean operators, select, min and max; give its ",
                               "overrides values with --overrides");
  }

  void UseVariables() {
    for (ir::TypeId id{ir::kFixedTypeCount}; id.index < m_.types.size(); ++id.index) {
      RefuseAsSize(m_[id].count_override);
    }
    for (const ir::GlobalId id : m_.globals()) {
      ir::Global& global = m_[id];
      if (!VariableOf(global.initializer)) continue;
      setup_->b.Store(global.value, global.initializer);
      global.initializer = {};
    }
    for (const ir::FunctionId id : m_.functions()) {
      if (!m_[id].is_entry_point()) continue;
      for (const Value size : m_[id].workgroup_size) RefuseAsSize(size);
      // The host asks for a subgroup size, and the module does not hold it.
      if (VariableOf(m_[id].subgroup_size)) m_[id].subgroup_size = {};
      Builder b(m_);
      b.PrependTo(m_[id].body);
      b.Call(setup_->id, {});
    }
    if (context_.failed()) return;
    ir::Rewrite(m_, [&](Builder& b, Value value) {
      m_[value].flags &= ~ir::kOverrideExpression;
      for (Value& arg : m_[value].args()) {
        if (const Value variable = VariableOf(arg)) arg = b.Load(variable);
      }
      return value;
    });
    for (ir::GlobalId id{1}; id.index < variables_.size(); ++id.index) {
      if (variables_[id.index]) m_.Replace(m_[id].value, m_.Zero(m_[m_[id].value].type));
    }
  }

  Context& context_;
  ir::Module& m_;
  // By the override's GlobalId.
  std::span<Value> variables_;
  std::optional<HelperFunction> setup_;
};

}  // namespace

void RaiseOpenOverrides(Context& context) {
  if (!context.m.MayHold(Op::kOverride)) return;
  Preparer(context).Run();
}

ir::Number DefaultOf(const ir::Module& m, const ir::Global& global, bool is_size) {
  const Value yield = global.default_value ? m[global.default_value].last : Value{};
  const ir::Number number = yield ? m[m[yield].arg(0)].number() : ir::Number{};
  // WGSL makes no pipeline unless such a size is set, but SPIR-V wants a valid default.
  return is_size && number.i() < 1 ? ir::Number::Int(1) : number;
}

std::span<const bool> FindSizeOverrides(ir::Module& m) {
  const std::span<bool> is_size = m.arena.Array<bool>(m.globals().bound);
  const auto add = [&](Value size) {
    if (m[size].Is(Op::kOverride)) is_size[m[size].global().index] = true;
  };
  for (ir::TypeId id{ir::kFixedTypeCount}; id.index < m.types.size(); ++id.index)
    add(m[id].count_override);
  for (const ir::FunctionId id : m.functions()) {
    for (const Value size : m[id].workgroup_size) add(size);
  }
  return is_size;
}

}  // namespace woad::raise
