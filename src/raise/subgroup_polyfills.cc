#include "raise/subgroup_polyfills.h"

#include <array>
#include <bit>
#include <cmath>

#include "ir/subgroup_families.h"
#include "raise/parts.h"
#include "raise/polyfills.h"

namespace woad::raise {
namespace {

using namespace ir;

constexpr TypeId kBallot = VectorOf(Scalar::kU32, 4);
constexpr uint32_t kLaneBits = 7;

Term Ballot(Builder& b, Value condition) { return {b, b.Apply(Op::kSubgroupBallot, {condition})}; }

// The first lane of each word of a ballot.
Term WordStarts(Builder& b) {
  Module& m = b.m;
  return {b, m.Composite(kBallot, std::array{m.U32(0), m.U32(32), m.U32(64), m.U32(96)})};
}

// Its lowest bit is that of `lane`.
Term BitsFrom(Term ballot, Term lane) {
  const Term word = ballot.With(ballot.builder().Access(ballot, lane >> 5U, kUnguarded));
  return word >> (lane & 31);
}

Term CountBelow(Term ballot, Term lane) {
  const Term starts = WordStarts(ballot.builder());
  const Term bits = Max(lane.Splat(4), starts) - starts;
  const Term partial = ballot & ((bits.Literal(1) << (bits & 31)) - 1);
  const Term counts = Select(partial, ballot, bits >= 32).Apply(Op::kCountOneBits);
  Term total = counts[0];
  for (uint32_t i = 1; i < 4; ++i) total = total + counts[i];
  return total;
}

// One more than the highest lane of a ballot that is not empty.
Term EndOf(Term ballot) {
  const Term ends = ballot.Apply(Op::kFirstLeadingBit) + 1 + WordStarts(ballot.builder());
  const Term used = Select(ends, 0, ballot == 0);
  Term end = used[0];
  for (uint32_t i = 1; i < 4; ++i) end = Max(end, used[i]);
  return end;
}

// An invocation's lane is the highest that has no more active lanes below it than it has itself.
FunctionId OwnLaneHelper(Module& m) {
  HelperFunction f(m, "subgroup_lane", kU32);
  const Term active = Ballot(f.b, m.Bool(true));
  const Term rank = active.With(m.U32(1)).Apply(Op::kSubgroupExclusiveAdd);
  const Value lane = f.b.Var("lane", kU32);
  ForEachIndex(f.b, kLaneBits, [&](Value i) {
    const Term found = rank.With(f.b.Load(lane));
    const Term tried = found | (rank.Literal(1 << (kLaneBits - 1)) >> i);
    f.b.Store(lane, Select(found, tried, CountBelow(active, tried) <= rank));
  });
  f.b.Return(f.b.Load(lane));
  return f.id;
}

class Expander {
 public:
  Expander(Builder& b, Op op, HelperCache& helpers) : b_(b), m_(b.m), op_(op), helpers_(helpers) {}

  Term Expand(Values args) {
    const Term x(b_, args[0]);
    const Term last(b_, args.back());
    if (op_ == Op::kQuadAll) return !QuadAny(!x);
    if (op_ == Op::kQuadAny) return QuadAny(x);
    const Term lane = OwnLane();
    if (op_ == Op::kSubgroupClusteredRotate) return Rotate(x, lane, x.With(args[1]), last - 1);
    const Term active = Ballot(b_, m_.Bool(true));
    if (op_ == Op::kSubgroupRotate) {
      // The lane that is read is active, so any power of two past those will do for the size.
      const Term highest = EndOf(active) - 1;
      const Term half = lane.Literal(1) << (highest | 1).Apply(Op::kFirstLeadingBit);
      return Rotate(x, lane, last, half * 2 - 1);
    }
    const SubgroupFamily& family = SubgroupFamilyOf(op_);
    if (op_ == family.clustered) {
      const Term first = lane - (lane & (last - 1));
      return Combine(x, active, last, first, {});
    }
    const Term count = EndOf(active);
    if (op_ == family.reduce) return Combine(x, active, count, {}, {});
    return Combine(x, active, count, {}, op_ == family.inclusive ? lane + 1 : lane);
  }

 private:
  Term OwnLane() {
    const FunctionId helper =
        helpers_.Get(Op::kSubgroupElect, kU32, [&] { return OwnLaneHelper(m_); });
    return {b_, b_.Call(helper, {})};
  }

  static Term Rotate(Term x, Term lane, Term delta, Term mask) {
    const Term first = lane - (lane & mask);
    return x.Apply(Op::kSubgroupShuffle, first + ((lane + delta) & mask));
  }

  Term Identity(Op combiner, TypeId id) {
    const Type type = m_[id];
    const Number identity = IdentityOf(combiner, type.scalar);
    if (!IsFloat(type.scalar) || std::isfinite(identity.f()))
      return Term(b_, m_.Constant(ScalarOf(type.scalar), identity)).Splat(type.width);
    // Not every language has a constant infinity.
    const auto bits = std::bit_cast<uint32_t>(static_cast<float>(identity.f()));
    return Term(b_, b_.Let({}, m_.U32(bits))).As(Scalar::kF32).To(type.scalar).Splat(type.width);
  }

  // Reads `count` lanes from `first` or 0, and takes those that are active and below any `end`. The
  // count is the same for all, so that each is there to be read.
  Term Combine(Term x, Term active, Term count, Value first, Value end) {
    const Op combiner = SubgroupFamilyOf(op_).combiner;
    const Value total = b_.Var("total", x.type(), Identity(combiner, x.type()));
    ForEachIndex(b_, count, [&](Value i) {
      const Term lane = first ? x.With(i) + first : x.With(i);
      const Term other = x.Apply(Op::kSubgroupShuffle, lane);
      Term counts = (BitsFrom(active, lane) & 1) != 0;
      if (end) counts = counts & (lane < end);
      const Term so_far = x.With(b_.Load(total));
      b_.Store(total, Select(so_far, so_far.Apply(combiner, other), counts));
    });
    return x.With(b_.Load(total));
  }

  Term QuadAny(Term condition) {
    bool has_helpers = false;
    for (const FunctionId id : m_.functions()) has_helpers |= m_[id].stage == Stage::kFragment;
    if (!has_helpers) {
      const Term ballot = Ballot(b_, condition);
      return (BitsFrom(ballot, OwnLane() & ~3U) & 15) != 0;
    }
    const Term own = condition.To(Scalar::kU32);
    const Term row = own | own.Apply(Op::kQuadSwapX);
    return (row | row.Apply(Op::kQuadSwapY)) != 0;
  }

  Builder& b_;
  Module& m_;
  Op op_;
  HelperCache& helpers_;
};

}  // namespace

Value ExpandSubgroupOperation(Builder& b, Op op, std::span<const Value> args,
                              HelperCache& helpers) {
  Module& m = b.m;
  const TypeId type = m[args[0]].type;
  const std::string_view name = JoinName(m.arena, {Info(op).spelling, "_polyfill"});
  return CallPolyfill(b, helpers, op, name, type, args, [&](Builder& inside, Values params) {
    return Expander(inside, op, helpers).Expand(params);
  });
}

}  // namespace woad::raise
