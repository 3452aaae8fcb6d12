#include <algorithm>
#include <bit>
#include <concepts>

#include "ir/subgroup_families.h"
#include "spirv/reader/builtins.h"
#include "spirv/reader/instructions.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

constexpr TypeId kBallot = ir::VectorOf(Scalar::kU32, 4);
constexpr uint32_t kMaxSubgroupSize = 128;

bool HasScope(uint32_t op) {
  return op <= SpvOpGroupNonUniformQuadSwap || op == SpvOpGroupNonUniformRotateKHR;
}

class SubgroupLowerer {
 public:
  SubgroupLowerer(Reader& reader, Instruction instruction) : r(reader), inst(instruction) {}

  Value Lower() {
    switch (inst.op()) {
      // clang-format off
      case SpvOpGroupNonUniformElect:            return Apply(r, Op::kSubgroupElect, {});
      case SpvOpSubgroupAllKHR:
      case SpvOpGroupNonUniformAll:              return Apply(r, Op::kSubgroupAll, {Arg(4)});
      case SpvOpSubgroupAnyKHR:
      case SpvOpGroupNonUniformAny:              return Apply(r, Op::kSubgroupAny, {Arg(4)});
      case SpvOpSubgroupAllEqualKHR:
      case SpvOpGroupNonUniformAllEqual:         return AllEqual();
      case SpvOpSubgroupBallotKHR:
      case SpvOpGroupNonUniformBallot:           return Apply(r, Op::kSubgroupBallot, {Arg(4)});
      case SpvOpGroupNonUniformInverseBallot:    return BallotBit(PassedBuiltin(r, kPassedLaneId));
      case SpvOpGroupNonUniformBallotBitExtract: return BallotBit(Lane());
      case SpvOpGroupNonUniformBallotBitCount:   return BallotBitCount();
      case SpvOpGroupNonUniformBallotFindLSB:    return BallotFind(true);
      case SpvOpGroupNonUniformBallotFindMSB:    return BallotFind(false);
      case SpvOpSubgroupReadInvocationKHR:
      case SpvOpGroupNonUniformBroadcast:        return Broadcast();
      case SpvOpSubgroupFirstInvocationKHR:
      case SpvOpGroupNonUniformBroadcastFirst:   return OnAnyType(Op::kSubgroupBroadcastFirst, Arg(4));
      case SpvOpGroupNonUniformShuffle:          return Shuffle(Op::kSubgroupShuffle);
      case SpvOpGroupNonUniformShuffleXor:       return Shuffle(Op::kSubgroupShuffleXor);
      case SpvOpGroupNonUniformShuffleUp:        return Shuffle(Op::kSubgroupShuffleUp);
      case SpvOpGroupNonUniformShuffleDown:      return Shuffle(Op::kSubgroupShuffleDown);
      case SpvOpGroupNonUniformQuadBroadcast:    return QuadBroadcast();
      case SpvOpGroupNonUniformQuadSwap:         return QuadSwap();
      case SpvOpGroupNonUniformRotateKHR:        return Rotate();
      case SpvOpGroupNonUniformQuadAllKHR:            return Apply(r, Op::kQuadAll, {Arg(4)});
      case SpvOpGroupNonUniformQuadAnyKHR:            return Apply(r, Op::kQuadAny, {Arg(4)});
      case SpvOpGroupNonUniformIAdd:
      case SpvOpGroupNonUniformFAdd:             return Combine(Op::kAdd, Arg(5));
      case SpvOpGroupNonUniformIMul:
      case SpvOpGroupNonUniformFMul:             return Combine(Op::kMultiply, Arg(5));
      case SpvOpGroupNonUniformSMin:             return Combine(Op::kMin, WithSign(r, Arg(5), true));
      case SpvOpGroupNonUniformUMin:             return Combine(Op::kMin, WithSign(r, Arg(5), false));
      case SpvOpGroupNonUniformFMin:             return Combine(Op::kMin, Arg(5));
      case SpvOpGroupNonUniformSMax:             return Combine(Op::kMax, WithSign(r, Arg(5), true));
      case SpvOpGroupNonUniformUMax:             return Combine(Op::kMax, WithSign(r, Arg(5), false));
      case SpvOpGroupNonUniformFMax:             return Combine(Op::kMax, Arg(5));
      case SpvOpGroupNonUniformBitwiseAnd:
      case SpvOpGroupNonUniformLogicalAnd:       return Combine(Op::kAnd, Arg(5));
      case SpvOpGroupNonUniformBitwiseOr:
      case SpvOpGroupNonUniformLogicalOr:        return Combine(Op::kOr, Arg(5));
      default:                                   return Combine(Op::kXor, Arg(5));
        // clang-format on
    }
  }

 private:
  // Operands are counted as if every instruction had a scope.
  uint32_t Id(uint32_t at) const { return inst[HasScope(inst.op()) ? at : at - 1]; }
  Value Arg(uint32_t at) { return Operand(r, Id(at)); }
  Value Lane() { return Checked(r, IntOperand(r, Id(5), Scalar::kU32), ir::kU32); }

  // The IR moves only numbers between invocations.
  Value OnAnyType(Op op, Value value, std::same_as<Value> auto... rest) {
    const bool boolean = r.m.TypeOf(value).scalar == Scalar::kBool;
    if (boolean) value = r.b.Convert(value, Scalar::kU32);
    const Value result = Apply(r, op, {value, rest...});
    return boolean && result ? r.b.Convert(result, Scalar::kBool) : result;
  }

  Value Shuffle(Op op) {
    const Value value = Arg(4);
    return OnAnyType(op, value, Lane());
  }

  Value Broadcast() {
    return Shuffle(ConstantBits(r, Id(5)) < kMaxSubgroupSize ? Op::kSubgroupBroadcast
                                                             : Op::kSubgroupShuffle);
  }

  Value AllEqual() {
    const Value value = Arg(4);
    const Value same = Apply(r, Op::kEqual, {value, OnAnyType(Op::kSubgroupBroadcastFirst, value)});
    return Apply(r, Op::kSubgroupAll, {Apply(r, Op::kAll, {same})});
  }

  Value QuadBroadcast() {
    if (ConstantBits(r, inst[5]) < 4) return Shuffle(Op::kQuadBroadcast);
    const Value value = Arg(4);
    const Value lane = Lane();
    Value result = OnAnyType(Op::kQuadBroadcast, value, r.m.U32(0));
    for (uint32_t i = 1; i < 4; ++i) {
      result = Apply(r, Op::kSelect,
                     {result, OnAnyType(Op::kQuadBroadcast, value, r.m.U32(i)),
                      Apply(r, Op::kEqual, {lane, r.m.U32(i)})});
    }
    return result;
  }

  Value QuadSwap() {
    constexpr Op kByDirection[] = {Op::kQuadSwapX, Op::kQuadSwapY, Op::kQuadSwapDiagonal};
    const uint32_t direction = ConstantBits(r, inst[5]);
    return r.errors.Expect(direction < 3) ? OnAnyType(kByDirection[direction], Arg(4)) : Value{};
  }

  Value Combine(Op combiner, Value value) {
    const ir::SubgroupFamily& family = ir::SubgroupFamilyOf(combiner);
    switch (inst[4]) {
      case SpvGroupOperationReduce:
        return OnAnyType(family.reduce, value);
      case SpvGroupOperationInclusiveScan:
        return OnAnyType(family.inclusive, value);
      case SpvGroupOperationExclusiveScan:
        return OnAnyType(family.exclusive, value);
      case SpvGroupOperationClusteredReduce:
        return InClusters([&](Value size) { return OnAnyType(family.clustered, value, size); });
      default:
        return r.errors.Unsupported("partitioned subgroup operations");
    }
  }

  Value Rotate() {
    const Value value = Arg(4);
    const Value delta = Lane();
    if (inst.size() <= 6) return OnAnyType(Op::kSubgroupRotate, value, delta);
    return InClusters(
        [&](Value size) { return OnAnyType(Op::kSubgroupClusteredRotate, value, delta, size); });
  }

  // The IR's cluster sizes are constants, so a specialization constant chooses among them all.
  template <typename Operate>
  Value InClusters(Operate operate) {
    const uint32_t known = ConstantBits(r, inst[6]);
    if (known != kAbsent) {
      r.errors.Expect(std::has_single_bit(known));
      return operate(r.m.U32(std::min(known, kMaxSubgroupSize)));
    }
    const Term size(r.b, Checked(r, AsInt(r, Arg(6), Scalar::kU32), ir::kU32));
    const Value whole = operate(r.m.U32(1));
    if (r.failed()) return {};
    const Value result = r.b.Var("clustered", r.TypeOf(whole), whole);
    for (uint32_t each = 2; each <= kMaxSubgroupSize; each *= 2) {
      r.b.IfThen(size == each, [&] { r.b.Store(result, operate(r.m.U32(each))); });
    }
    return r.b.Load(result);
  }

  Value BallotBit(Value lane) {
    const Value ballot = Operand(r, inst[4], kBallot);
    const Value word = Index(r, ballot, Apply(r, Op::kShiftRight, {lane, r.m.U32(5)}));
    const Value shifted = Apply(r, Op::kShiftRight, {word, lane});
    return r.failed() ? Value{} : (Term(r.b, shifted) & 1) != 0;
  }

  Value BallotBitCount() {
    const Term ballot(r.b, Operand(r, inst[5], kBallot));
    const bool whole = inst[4] == SpvGroupOperationReduce;
    Term end(r.b, PassedBuiltin(r, whole ? kPassedLaneCount : kPassedLaneId));
    if (!r.errors.Expect(inst[4] <= SpvGroupOperationExclusiveScan)) return {};
    if (inst[4] == SpvGroupOperationInclusiveScan) end = end + 1;
    return (ballot & LanesBelow(r, end)).Apply(Op::kCountOneBits).Apply(Op::kDot, 1);
  }

  Value BallotFind(bool lowest) {
    const Term given(r.b, Operand(r, inst[4], kBallot));
    const Value count = PassedBuiltin(r, kPassedLaneCount);
    if (r.failed()) return {};
    const Term ballot = given & LanesBelow(r, count);
    const Term found = ballot.Apply(lowest ? Op::kFirstTrailingBit : Op::kFirstLeadingBit);
    // Later selects override earlier ones, so the preferred word comes last.
    Term result(r.b, r.m.U32(UINT32_MAX));
    for (uint32_t i = 0; i < 4; ++i) {
      const uint32_t word = lowest ? 3 - i : i;
      const Term position = found[word] + 32 * word;
      result = Select(result, position, ballot[word] != 0);
    }
    return result;
  }

  Reader& r;
  Instruction inst;
};

}  // namespace

Value LowerSubgroup(Reader& r, Instruction inst) {
  if (HasScope(inst.op()) && ConstantBits(r, inst[3]) != SpvScopeSubgroup) {
    return r.errors.Unsupported("a group operation whose scope is not the subgroup");
  }
  return SubgroupLowerer(r, inst).Lower();
}

}  // namespace woad::spirv::reader
