#include "glsl/raise/held_loads.h"

#include <algorithm>

#include "glsl/raise/stage_io.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"

namespace woad::glsl {

using namespace ir;

namespace {

// Whether inlining and unrolling could turn it into a constant.
bool MayBecomeConstant(const Module& m, Value value, int depth) {
  const Inst& inst = m[value];
  if (inst.Is(Op::kLoad)) return IsInvocationMemory(m.TypeOf(inst.arg(0)).space);
  if (depth == 0 || (!Has(inst.op, kFolds) && !inst.Is(Op::kLet))) return true;
  // Either of these can make a constant of any other operand.
  if (inst.Is(Op::kAnd) || inst.Is(Op::kSelect)) return true;
  return std::ranges::all_of(inst.args(),
                             [&](Value arg) { return MayBecomeConstant(m, arg, depth - 1); });
}

bool IsExposed(const Module& m, const Inst& load) {
  Value pointer = load.arg(0);
  const Type& type = m.TypeOf(pointer);
  if (type.space != AddressSpace::kWorkgroup && type.space != AddressSpace::kStorage) return false;
  for (; m[pointer].Is(Op::kAccess); pointer = m[pointer].arg(0)) {
    if (!MayBecomeConstant(m, m[pointer].arg(1), 4)) return false;
  }
  return IsWritable(type.access) ||
         (m[pointer].Is(Op::kGlobal) && m[m[pointer].global()].qualifiers != 0);
}

class HeldLoads {
 public:
  HeldLoads(Module& m, bool has_aliases)
      : m_(m), has_aliases_(has_aliases), copies_(m.arena.Array<Copy>(m.value_bound())) {}

  void Run() {
    for (const FunctionId id : m_.functions()) Find(m_[id].body);
    if (!found_) return;
    const auto pin = [&](Builder& b, Value value) {
      return value.index < copies_.size() && copies_[value.index].is_held ? Pin(b, value) : value;
    };
    Rewrite(m_, pin, Replacing::kInPlace);
  }

 private:
  // Of a load, or of a value that is only a copy of it or of a part.
  struct Copy {
    Value load;
    uint32_t fences_before = 0;
    bool is_held = false;
  };

  void Find(BlockId block) {
    for (const Value value : m_.Instructions(block)) {
      const Inst& inst = m_[value];
      if (m_.has_replacements()) m_.ApplyReplacements(inst);
      if (inst.Is(Op::kLoad) && IsExposed(m_, inst)) copies_[value.index] = {value, fences_};
      for (const Value arg : inst.args()) {
        if (copies_[arg.index].load) NoteUse(value, copies_[arg.index].load);
      }
      // A loop may come round to a use after a fence that is further on.
      if (Has(inst.op, kOrdersMemory | kIsAtomic) || inst.Is(Op::kCall) || inst.Is(Op::kLoop) ||
          (has_aliases_ && inst.Is(Op::kStore))) {
        ++fences_;
      }
      for (uint32_t i = 0; i < inst.block_count; ++i) Find(inst.block(i));
    }
  }

  void NoteUse(Value user, Value load) {
    constexpr OpSet kCopies = {Op::kLet, Op::kAccess, Op::kSwizzle, Op::kConstruct};
    constexpr OpSet kKeeps = {Op::kVar, Op::kCall, Op::kReturn, Op::kYield};
    const Inst& inst = m_[user];
    const bool is_kept = kKeeps.Has(inst.op) ||
                         (inst.Is(Op::kStore) && IsInvocationMemory(m_.TypeOf(inst.arg(0)).space));
    // A value follows only one load, so any other in it counts as kept.
    const bool is_mixed = kCopies.Has(inst.op) && copies_[user.index].load;
    if (is_kept || is_mixed || copies_[load.index].fences_before != fences_) {
      found_ = copies_[load.index].is_held = true;
    } else if (kCopies.Has(inst.op)) {
      copies_[user.index].load = load;
    }
  }

  Value Pin(Builder& b, Value load) {
    const TypeId id = m_[load].type;
    const Type type = m_[id];
    if (type.IsScalarOrVector() && IsNumber(type.scalar) && ByteWidth(type.scalar) == 4) {
      const Scalar other = type.scalar == Scalar::kU32 ? Scalar::kI32 : Scalar::kU32;
      return Term(b, b.Clone(load)).As(other).As(type.scalar);
    }
    const FunctionId entry_point = raise::EntryPointOf(m_);
    if (!HasWorkgroups(m_[entry_point].stage)) return load;
    const Term workgroups(b, LoadBuiltin(b, entry_point, BuiltinValue::kNumWorkgroups));
    const Value branch = b.If(workgroups[0] != 0, id);
    b.In(m_[branch].then_block(), [&] { b.Yield(b.Clone(load)); });
    b.In(m_[branch].else_block(), [&] { b.Yield(m_.Zero(id)); });
    return branch;
  }

  Module& m_;
  const bool has_aliases_;
  std::span<Copy> copies_;
  uint32_t fences_ = 0;
  bool found_ = false;
};

}  // namespace

void PinHeldLoads(raise::Context& context) {
  Module& m = context.m;
  bool has_aliases = false;
  bool is_coherent = false;
  for (const GlobalId id : m.globals()) {
    has_aliases |= m[id].Has(kAliased);
    is_coherent |= m[id].Has(kCoherent | kVolatile);
  }
  if (has_aliases || is_coherent || m.MayHoldAny(kOrdersMemory)) HeldLoads(m, has_aliases).Run();
}

}  // namespace woad::glsl
