#include "raise/demote_to_helper.h"

#include <algorithm>

#include "ir/formula.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/only_if.h"
#include "raise/parts.h"

namespace woad::raise {
namespace {

using namespace ir;

// What a block or a function may do. `Then` adds code that follows, and `Or` an alternative.
struct Effects {
  void Then(const Effects& next) {
    needs_helpers |= discards && next.is_convergent;
    Or(next);
  }
  void Or(const Effects& other) {
    discards |= other.discards;
    is_convergent |= other.is_convergent;
    needs_helpers |= other.needs_helpers;
  }

  bool discards = false;
  // It has a derivative or another operation that involves other invocations, or a write that the
  // target may not stop.
  bool is_convergent = false;
  // One of its discards cannot simply end the invocation.
  bool needs_helpers = false;
};

bool IsVisibleWrite(const Module& m, const Inst& inst) {
  constexpr EnumSet<AddressSpace> kVisible = {AddressSpace::kStorage, AddressSpace::kDevice,
                                              AddressSpace::kTexel};
  if (inst.Is(Op::kTextureStore)) return true;
  const bool loads = inst.Is(Op::kAtomicLoad) || inst.Is(Op::kAtomicFloatLoad);
  const bool writes =
      inst.Is(Op::kStore) || inst.Is(Op::kCooperativeStore) || (Has(inst.op, kIsAtomic) && !loads);
  return writes && kVisible.Has(m.TypeOf(inst.arg(0)).space);
}

// An instruction that matters to a helper: a discard, a call, a return, a visible write, or the
// test for being one.
struct Site {
  FunctionId function;
  Builder::Cursor before;
  Value value;
};

// Finds effects and sites in one walk, callees first.
class Analysis {
 public:
  Analysis(Module& m, bool may_keep_writes)
      : effects(m.arena.Array<Effects>(m.functions().bound)),
        sites(m.arena),
        m_(m),
        may_keep_writes_(may_keep_writes) {
    for (const FunctionId id : CalleesFirst(m, m.arena)) {
      function_ = id;
      effects[id.index] = Visit(m[id].body, false);
    }
  }

  std::span<Effects> effects;
  ArenaVector<Site> sites;

 private:
  Effects Visit(BlockId block, bool in_plain_if) {
    Effects total;
    Value previous;
    for (Value value = m_[block].first; value; previous = value, value = m_[value].next) {
      const Inst& inst = m_[value];
      if (!Has(inst.op, kWrites)) {
        // An interpolation may be made of derivatives.
        if (Has(inst.op, kConvergent) ||
            Info(inst.op).capability == Capability::kInterpolationFunctions)
          total.Then({.is_convergent = true});
        if (inst.Is(Op::kIsHelperInvocation))
          sites.push_back({function_, {block, previous}, value});
        continue;
      }
      if (inst.Is(Op::kCall)) {
        total.Then(effects[inst.callee().index]);
      } else if (inst.Is(Op::kDiscard)) {
        const bool may_end_here = in_plain_if && !inst.next && !in_continuing_;
        total.Then({.discards = true, .needs_helpers = !may_end_here});
      } else if (!inst.Is(Op::kReturn) && !IsVisibleWrite(m_, inst)) {
        if (inst.block_count != 0) total.Then(VisitNested(inst));
        continue;
      } else if (may_keep_writes_ && !inst.Is(Op::kReturn)) {
        total.Then({.is_convergent = true});
      }
      sites.push_back({function_, {block, previous}, value});
    }
    return total;
  }

  Effects VisitNested(const Inst& inst) {
    Effects nested;
    const bool outer = in_continuing_;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      in_continuing_ = outer || (inst.Is(Op::kLoop) && inst.block(i) == inst.continuing());
      nested.Or(Visit(inst.block(i), inst.Is(Op::kIf) && inst.type == kVoid));
    }
    in_continuing_ = outer;
    if (inst.Is(Op::kLoop)) nested.Then(nested);
    return nested;
  }

  const Module& m_;
  const bool may_keep_writes_;
  FunctionId function_;
  // SPIR-V allows no way out of a continuing block but its end.
  bool in_continuing_ = false;
};

Value UnlessDiscarded(Builder& b, Value write, Value flag) {
  const Value is_alive = !Term(b, b.Load(flag));
  return OnlyIf(b, is_alive, b.m[write], [&] { return b.Clone(write); });
}

void EndIfDiscarded(Builder& b, Value flag) {
  b.IfThen(b.Load(flag), [&] { b.Emit(Op::kDiscard, kVoid, {}); });
}

void Demote(Module& m, const Site& site, Value flag) {
  const Inst inst = m[site.value];
  Builder b(m);
  b.cursor = site.before;
  b.source = inst.source;
  if (inst.Is(Op::kReturn)) {
    if (m[site.function].is_entry_point()) EndIfDiscarded(b, flag);
    return;
  }
  Value result;
  if (inst.Is(Op::kIsHelperInvocation)) {
    const Term was_helper(b, b.Clone(site.value));
    result = was_helper | b.Load(flag);
  } else {
    result =
        inst.Is(Op::kDiscard) ? b.Store(flag, m.Bool(true)) : UnlessDiscarded(b, site.value, flag);
  }
  b.RemoveNext();
  if (inst.type != kVoid) m.Replace(site.value, result);
}

void DemoteWhereNeeded(Module& m, bool may_keep_writes) {
  if (!m.MayHold(Op::kDiscard)) return;
  const Analysis analysis(m, may_keep_writes);
  if (std::ranges::none_of(analysis.effects, &Effects::needs_helpers)) return;

  const Value flag = AddPrivate(m, "discarded", kBool);
  // Going backwards keeps each site's cursor valid, and meets callers before their callees. In a
  // function that another stage shares, the flag just stays false.
  const std::span<bool> called_by_helper = m.arena.Array<bool>(m.functions().bound);
  for (size_t i = analysis.sites.size(); i-- > 0;) {
    const Site& site = analysis.sites[i];
    const uint32_t function = site.function.index;
    if (!called_by_helper[function] && !analysis.effects[function].discards) continue;
    if (m[site.value].Is(Op::kCall)) {
      called_by_helper[m[site.value].callee().index] = true;
    } else {
      Demote(m, site, flag);
    }
  }
  for (const FunctionId id : m.functions()) {
    if (m[id].is_entry_point() && analysis.effects[id.index].discards &&
        !EndsInTerminator(m, m[id].body)) {
      Builder b(m, m[id].body);
      EndIfDiscarded(b, flag);
    }
  }
}

}  // namespace

void DemoteToHelper(Context& context) { DemoteWhereNeeded(context.m, false); }

void DemoteToHelperBeforeWrites(Context& context) { DemoteWhereNeeded(context.m, true); }

}  // namespace woad::raise
