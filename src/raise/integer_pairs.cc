#include "raise/integer_pairs.h"

#include <array>

#include "raise/pair_formulas.h"
#include "raise/parts.h"
#include "raise/scalar_retyping.h"
#include "raise/signatures.h"
#include "raise/subgroup_polyfills.h"

namespace woad::raise {

using namespace ir;

namespace {

// These treat each word as they would treat the whole.
constexpr OpSet kWordwise = {Op::kAnd,    Op::kOr,          Op::kXor,        Op::kComplement,
                             Op::kSelect, Op::kSubgroupAnd, Op::kSubgroupOr, Op::kSubgroupXor};

bool IsWordwise(Op op) { return kWordwise.Has(op) || Has(op, kReadsOneInvocation); }

class Pairs final : public ScalarRetyping {
 public:
  explicit Pairs(Context& context) : ScalarRetyping(context, true), formulas_(context.m) {}

 private:
  using Lanes = std::array<Value, 4>;

  bool IsWide(TypeId type) const { return kWideIntegers.Has(m_[type].scalar); }

  TypeId NewLeafType(TypeId type) override {
    if (!IsWide(type) || m_[type].Is(TypeKind::kAtomic)) return type;
    return m_[type].width == 1 ? kPair : m_.types.Array(kPair, m_[type].width);
  }

  Value NewScalarConstant(TypeId /*type*/, Number number) override {
    const std::array<Value, 2> words = {m_.U32(static_cast<uint32_t>(number.bits)),
                                        m_.U32(static_cast<uint32_t>(number.bits >> 32))};
    return m_.Composite(kPair, words);
  }

  // A scalar answers any lane. `is_wide` tells a pair from a vector of two words.
  Value Lane(Builder& b, Value x, uint32_t lane, bool is_wide) {
    if (m_.TypeOf(x).Is(TypeKind::kArray)) return PartOf(b, x, lane);
    return is_wide || m_.TypeOf(x).width == 1 ? x : AccessOrFold(b, x, lane);
  }

  // `lane(i)` gives each component of what had the type `old`.
  template <typename MakeLane>
  Value Build(Builder& b, TypeId old, MakeLane lane) {
    const uint32_t width = m_[old].width;
    Lanes lanes;
    for (uint32_t i = 0; i < width; ++i) lanes[i] = lane(i);
    if (width == 1) return lanes[0];
    return b.Construct(NewType(old), std::span<const Value>(lanes).first(width));
  }

  Value Compute(Builder& b, Value value, OldTypes old) override {
    const Inst inst = m_[value];
    const Scalar from = m_[old.operand].scalar;
    const Scalar to = m_[old.result].scalar;
    formulas_.may_call = !in_default_;
    const auto first = [&](uint32_t i) {
      return Term(b, Lane(b, inst.arg(0), i, IsWide(old.operand)));
    };
    switch (inst.op) {
      case Op::kSwizzle:
        return Build(b, old.result, [&](uint32_t i) { return first(inst.swizzle(i)); });
      case Op::kConstruct:
        return Construct(b, inst, old.result);
      case Op::kBitcast:
      case Op::kConvert:
        if (IsWide(old.operand) && IsWide(old.result)) return inst.arg(0);
        if (inst.Is(Op::kBitcast)) return Bitcast({b, inst.arg(0)}, old);
        return Build(b, old.result, [&](uint32_t i) {
          return IsWide(old.result) ? formulas_.ConvertTo(first(i), to)
                                    : formulas_.ConvertFrom(first(i), from, to);
        });
      case Op::kDot: {
        Value sum;
        for (uint32_t i = 0; i < m_[old.operand].width; ++i) {
          const Value product = ComputeLane(b, Op::kMultiply, inst, from, i);
          sum = sum ? formulas_.Apply(b, Op::kAdd, from, {sum, product}) : product;
        }
        return sum;
      }
      default:
        if (!CanCompute(inst)) return value;
        return Build(b, old.result,
                     [&](uint32_t i) { return ComputeLane(b, inst.op, inst, from, i); });
    }
  }

  bool CanCompute(const Inst& inst) {
    if (in_default_ && (inst.Is(Op::kDivide) || inst.Is(Op::kRemainder))) {
      context_.diagnostics.Error(inst.source,
                                 "this target cannot divide specialization constants as "
                                 "64-bit integers; --overrides can give them values");
    }
    return !context_.failed();
  }

  Value ComputeLane(Builder& b, Op op, const Inst& inst, Scalar wide, uint32_t lane) {
    const bool shifts = op == Op::kShiftLeft || op == Op::kShiftRight;
    Lanes lanes;
    for (uint32_t i = 0; i < inst.arg_count; ++i) {
      const bool is_wide = m_[inst.arg(i)].type == kPair && !(shifts && i == 1);
      lanes[i] = Lane(b, inst.arg(i), lane, is_wide);
    }
    const auto args = std::span<const Value>(lanes).first(inst.arg_count);
    return IsWordwise(op) ? b.Apply(op, args, inst.flags) : formulas_.Apply(b, op, wide, args);
  }

  Value Construct(Builder& b, const Inst& inst, TypeId old) {
    Lanes lanes;
    uint32_t count = 0;
    for (const Value part : inst.args()) {
      const uint32_t width = m_[part].type == kPair ? 1 : m_.TypeOf(part).count;
      for (uint32_t i = 0; i < width; ++i) lanes[count++] = Lane(b, part, i, true);
    }
    return Build(b, old, [&](uint32_t i) { return lanes[i % count]; });
  }

  // One side has 64-bit integers. The other has as many lanes, or twice or four times as many.
  Value Bitcast(Term x, OldTypes old) {
    Builder& b = x.builder();
    const uint32_t from_width = m_[old.operand].width;
    const uint32_t to_width = m_[old.result].width;
    if (IsWide(old.result)) {
      return Build(b, old.result, [&](uint32_t i) {
        if (to_width == 1) return b.Bitcast(x, kPair);
        return b.Bitcast(from_width == to_width ? x[i] : x.Swizzle({2 * i, 2 * i + 1}), kPair);
      });
    }
    if (from_width == 1) return b.Bitcast(x, old.result);
    const TypeId part = VectorOf(m_[old.result].scalar, to_width / from_width);
    Lanes parts;
    for (uint32_t i = 0; i < from_width; ++i) parts[i] = b.Bitcast(x[i], part);
    return b.Construct(old.result, std::span<const Value>(parts).first(from_width));
  }

  PairFormulas formulas_;
};

void FixOverrides(Context& context) {
  Module& m = context.m;
  for (const GlobalId id : m.globals()) {
    Global& global = m[id];
    const Inst& inst = m[global.value];
    if (!inst.Is(Op::kOverride) || global.name.empty() || !kWideIntegers.Has(m[inst.type].scalar))
      continue;
    context.diagnostics.Report(global.default_value ? Severity::kWarning : Severity::kError, {},
                               inst.source, "override '", global.name,
                               "' has 64 bits and cannot be left open, so it is fixed at its "
                               "default; --overrides gives it another value");
    global.name = {};
    global.override_id = Global::kNoOverrideId;
  }
}

// Carries and comparisons cross words, so each invocation combines the values itself.
void ExpandSubgroupArithmetic(Module& m) {
  if (!m.MayHoldAny(kIsSubgroup)) return;
  HelperCache helpers(m);
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!Has(inst.op, kIsSubgroup) || IsWordwise(inst.op) ||
        !kWideIntegers.Has(m[inst.type].scalar))
      return value;
    return ExpandSubgroupOperation(b, inst.op, inst.args(), helpers);
  });
}

void RefuseVectorIo(Context& context, const Function& function) {
  Module& m = context.m;
  ArenaVector<Member> all = OutputsOf(m, function);
  for (const Value param : function.params) all.push_back({m.NameOf(param), m[param].type});
  for (const Member& item : all) {
    if (!kWideIntegers.Has(m[item.type].scalar) || m[item.type].width == 1) continue;
    context.diagnostics.Error(function.source, "this target cannot pass '", item.name,
                              "', a vector of 64-bit integers, between stages; pass 32-bit words");
  }
}

}  // namespace

void UseIntegerPairs(Context& context) {
  const Module& m = context.m;
  if (!MayHoldScalars(m, kWideIntegers)) return;
  FixOverrides(context);
  for (const FunctionId id : m.functions()) {
    if (m[id].is_entry_point()) RefuseVectorIo(context, m[id]);
  }
  if (context.failed()) return;
  ExpandSubgroupArithmetic(context.m);
  Pairs(context).Run();
}

}  // namespace woad::raise
