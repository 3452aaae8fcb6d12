#include "spirv/reader/subgroups.h"

#include "ir/formula.h"
#include "spirv/reader/builtins.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

constexpr TypeId kBallot = ir::VectorOf(Scalar::kU32, 4);
constexpr uint32_t kLargestSubgroup = 128;

class SubgroupLowerer {
 public:
  SubgroupLowerer(Reader& reader, Instruction instruction) : r(reader), inst(instruction) {}

  Value Lower() {
    switch (inst.op()) {
      // clang-format off
      case SpvOpGroupNonUniformElect:            return r.Apply(Op::kSubgroupElect, {});
      case SpvOpGroupNonUniformAll:              return r.Apply(Op::kSubgroupAll, {Operand(4)});
      case SpvOpGroupNonUniformAny:              return r.Apply(Op::kSubgroupAny, {Operand(4)});
      case SpvOpGroupNonUniformAllEqual:         return AllEqual();
      case SpvOpGroupNonUniformBallot:           return r.Apply(Op::kSubgroupBallot, {Operand(4)});
      case SpvOpGroupNonUniformInverseBallot:    return BallotBit(PassedBuiltin(r, kPassedLaneId));
      case SpvOpGroupNonUniformBallotBitExtract: return BallotBit(Lane());
      case SpvOpGroupNonUniformBallotBitCount:   return BallotBitCount();
      case SpvOpGroupNonUniformBallotFindLSB:    return BallotFind(true);
      case SpvOpGroupNonUniformBallotFindMSB:    return BallotFind(false);
      case SpvOpGroupNonUniformBroadcast:        return Broadcast();
      case SpvOpGroupNonUniformBroadcastFirst:   return OnAnyType(Op::kSubgroupBroadcastFirst, Operand(4));
      case SpvOpGroupNonUniformShuffle:          return Shuffle(Op::kSubgroupShuffle);
      case SpvOpGroupNonUniformShuffleXor:       return Shuffle(Op::kSubgroupShuffleXor);
      case SpvOpGroupNonUniformShuffleUp:        return Shuffle(Op::kSubgroupShuffleUp);
      case SpvOpGroupNonUniformShuffleDown:      return Shuffle(Op::kSubgroupShuffleDown);
      case SpvOpGroupNonUniformQuadBroadcast:    return QuadBroadcast();
      case SpvOpGroupNonUniformQuadSwap:         return QuadSwap();
      case SpvOpGroupNonUniformIAdd:
      case SpvOpGroupNonUniformFAdd:
        return Accumulate(Op::kSubgroupAdd, Op::kSubgroupInclusiveAdd, Op::kSubgroupExclusiveAdd);
      case SpvOpGroupNonUniformIMul:
      case SpvOpGroupNonUniformFMul:
        return Accumulate(Op::kSubgroupMul, Op::kSubgroupInclusiveMul, Op::kSubgroupExclusiveMul);
      case SpvOpGroupNonUniformSMin:             return Reduce(Op::kSubgroupMin, Scalar::kI32);
      case SpvOpGroupNonUniformUMin:             return Reduce(Op::kSubgroupMin, Scalar::kU32);
      case SpvOpGroupNonUniformFMin:             return Reduce(Op::kSubgroupMin);
      case SpvOpGroupNonUniformSMax:             return Reduce(Op::kSubgroupMax, Scalar::kI32);
      case SpvOpGroupNonUniformUMax:             return Reduce(Op::kSubgroupMax, Scalar::kU32);
      case SpvOpGroupNonUniformFMax:             return Reduce(Op::kSubgroupMax);
      case SpvOpGroupNonUniformBitwiseAnd:
      case SpvOpGroupNonUniformLogicalAnd:       return Reduce(Op::kSubgroupAnd);
      case SpvOpGroupNonUniformBitwiseOr:
      case SpvOpGroupNonUniformLogicalOr:        return Reduce(Op::kSubgroupOr);
      default:                                   return Reduce(Op::kSubgroupXor);
        // clang-format on
    }
  }

 private:
  Value Operand(uint32_t at) { return r.Operand(inst[at]); }
  Value Lane() { return r.Checked(r.IntOperand(inst[5], Scalar::kU32), ir::kU32); }

  // The IR moves only numbers between invocations.
  Value OnAnyType(Op op, Value value, Value lane = {}) {
    const bool boolean = r.m.TypeOf(value).scalar == Scalar::kBool;
    if (boolean) value = r.b.Convert(value, Scalar::kU32);
    const Value result = lane ? r.Apply(op, {value, lane}) : r.Apply(op, {value});
    return boolean && result ? r.b.Convert(result, Scalar::kBool) : result;
  }

  Value Shuffle(Op op) {
    const Value value = Operand(4);
    return OnAnyType(op, value, Lane());
  }

  Value Broadcast() {
    return Shuffle(r.ConstantBits(inst[5]) < kLargestSubgroup ? Op::kSubgroupBroadcast
                                                              : Op::kSubgroupShuffle);
  }

  Value AllEqual() {
    const Value value = Operand(4);
    const Value same = r.Apply(Op::kEqual, {value, OnAnyType(Op::kSubgroupBroadcastFirst, value)});
    return r.Apply(Op::kSubgroupAll, {r.Apply(Op::kAll, {same})});
  }

  Value QuadBroadcast() {
    if (r.ConstantBits(inst[5]) < 4) return Shuffle(Op::kQuadBroadcast);
    const Value value = Operand(4);
    const Value lane = Lane();
    Value result = OnAnyType(Op::kQuadBroadcast, value, r.m.U32(0));
    for (uint32_t i = 1; i < 4; ++i) {
      result = r.Apply(Op::kSelect, {result, OnAnyType(Op::kQuadBroadcast, value, r.m.U32(i)),
                                     r.Apply(Op::kEqual, {lane, r.m.U32(i)})});
    }
    return result;
  }

  Value QuadSwap() {
    constexpr Op kByDirection[] = {Op::kQuadSwapX, Op::kQuadSwapY, Op::kQuadSwapDiagonal};
    const uint32_t direction = r.ConstantBits(inst[5]);
    return r.Expect(direction < 3) ? OnAnyType(kByDirection[direction], Operand(4)) : Value{};
  }

  Value Accumulate(Op reduce, Op inclusive, Op exclusive) {
    if (inst[4] == SpvGroupOperationInclusiveScan) return r.Apply(inclusive, {Operand(5)});
    if (inst[4] == SpvGroupOperationExclusiveScan) return r.Apply(exclusive, {Operand(5)});
    return Reduce(reduce);
  }

  Value Reduce(Op op, Scalar as = Scalar::kNone) {
    if (inst[4] != SpvGroupOperationReduce) {
      return r.Unsupported("clustered subgroup operations, and scans other than sums and products");
    }
    return OnAnyType(op, as == Scalar::kNone ? Operand(5) : r.IntOperand(inst[5], as));
  }

  Value BallotBit(Value lane) {
    const Value ballot = r.Operand(inst[4], kBallot);
    const Value word = r.Access(ballot, r.Apply(Op::kShiftRight, {lane, r.m.U32(5)}));
    const Value shifted = r.Apply(Op::kShiftRight, {word, lane});
    return r.failed() ? Value{} : (Term(r.b, shifted) & 1) != 0;
  }

  Value BallotBitCount() {
    const Term ballot(r.b, r.Operand(inst[5], kBallot));
    const bool whole = inst[4] == SpvGroupOperationReduce;
    Term end(r.b, PassedBuiltin(r, whole ? kPassedLaneCount : kPassedLaneId));
    if (!r.Expect(inst[4] <= SpvGroupOperationExclusiveScan)) return {};
    if (inst[4] == SpvGroupOperationInclusiveScan) end = end + 1;
    return (ballot & LanesBelow(r, end)).Apply(Op::kCountOneBits).Apply(Op::kDot, 1);
  }

  Value BallotFind(bool lowest) {
    const Term given(r.b, r.Operand(inst[4], kBallot));
    const Value count = PassedBuiltin(r, kPassedLaneCount);
    if (r.failed()) return {};
    const Term ballot = given & LanesBelow(r, count);
    const Term found = ballot.Apply(lowest ? Op::kFirstTrailingBit : Op::kFirstLeadingBit);
    // The word that should win is tried last.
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
  if (r.ConstantBits(inst[3]) != SpvScopeSubgroup) {
    return r.Unsupported("a group operation whose scope is not the subgroup");
  }
  return SubgroupLowerer(r, inst).Lower();
}

}  // namespace woad::spirv::reader
