#include "ir/operand_rules.h"

#include <algorithm>

#include "base/concat.h"
#include "ir/fold.h"

namespace woad::ir {
namespace {

constexpr int64_t kLargestSubgroup = 128;

class Checker {
 public:
  Checker(const Module& m, TypeId result, std::span<const Value> args)
      : m_(m), result_(result), args_(args) {}

  OperandError Check(Op op) const {
    const Scalar scalar = m_[result_].scalar;
    switch (op) {
      case Op::kAccess:
        return Index();
      case Op::kDivide:
      case Op::kRemainder:
        return IsInteger(scalar) ? Divisor() : OperandError{};
      case Op::kShiftLeft:
      case Op::kShiftRight:
        return IsAbstract(scalar) ? OperandError{}
                                  : InRange(1, "the shift count", 0, InfoOf(scalar).bits - 1);
      case Op::kClamp:
        return Edges(1, Op::kGreater, "'clamp' needs low <= high, but they are ");
      case Op::kSmoothstep:
        return Edges(0, Op::kEqual, "'smoothstep' needs edges that differ, but they are ");
      case Op::kLdexp:
        return InRange(1, "the exponent", INT64_MIN,
                       scalar == Scalar::kF16   ? 16
                       : scalar == Scalar::kF32 ? 128
                                                : 1024);
      case Op::kExtractBits:
      case Op::kInsertBits:
        return BitField(Last() - 1);
      case Op::kSubgroupBroadcast:
      case Op::kSubgroupShuffle:
        return InRange(1, "the invocation id", 0, kLargestSubgroup - 1);
      case Op::kSubgroupShuffleDown:
      case Op::kSubgroupShuffleUp:
      case Op::kSubgroupShuffleXor:
        return InRange(1, op == Op::kSubgroupShuffleXor ? "the mask" : "the delta", 0,
                       kLargestSubgroup - 1);
      case Op::kQuadBroadcast:
        return InRange(1, "the invocation id", 0, 3);
      case Op::kBufferView:
      case Op::kBufferArrayView:
        return BufferView();
      default:
        return Has(op, kTexture) ? Texture() : OperandError{};
    }
  }

 private:
  uint32_t Last() const { return static_cast<uint32_t>(args_.size() - 1); }
  bool Known(uint32_t operand) const { return m_.IsConstant(args_[operand]); }
  uint32_t Width(uint32_t operand) const { return m_.TypeOf(args_[operand]).width; }
  int64_t Int(uint32_t operand, uint32_t lane = 0) const {
    return m_.Lane(args_[operand], lane).i();
  }

  OperandError InRange(uint32_t operand, std::string_view what, int64_t low, int64_t high) const {
    for (uint32_t lane = 0; Known(operand) && lane < Width(operand); ++lane) {
      const int64_t value = Int(operand, lane);
      if (value >= low && value <= high) continue;
      const std::string range = low == INT64_MIN    ? Concat("at most ", high)
                                : high == INT64_MAX ? Concat("at least ", low)
                                                    : Concat("from ", low, " to ", high);
      return {Concat(what, " is ", value, ", but must be ", range), operand};
    }
    return {};
  }

  OperandError Index() const {
    const Type& base = m_.TypeOf(args_[0]);
    const uint32_t count = base.Is(TypeKind::kPointer) ? m_[base.element].count : base.count;
    return InRange(1, "the index", 0, count == 0 ? INT64_MAX : count - 1);
  }

  OperandError Divisor() const {
    for (uint32_t lane = 0; Known(1) && lane < Width(1); ++lane) {
      if (Int(1, lane) == 0) return {"integer division by zero", 1};
    }
    return {};
  }

  OperandError Edges(uint32_t first, Op forbidden, std::string_view complaint) const {
    const Scalar scalar = m_[result_].scalar;
    for (uint32_t lane = 0; Known(first) && Known(first + 1) && lane < Width(first); ++lane) {
      const Number low = m_.Lane(args_[first], lane);
      const Number high = m_.Lane(args_[first + 1], lane);
      if (ScalarMath().Apply(forbidden, scalar, low, high).i() != 0) {
        return {
            Concat(complaint, DescribeNumber(scalar, low), " and ", DescribeNumber(scalar, high)),
            first};
      }
    }
    return {};
  }

  OperandError BitField(uint32_t offset) const {
    if (!Known(offset) || !Known(offset + 1) || Int(offset) + Int(offset + 1) <= 32) return {};
    return {Concat("offset ", Int(offset), " and count ", Int(offset + 1), " reach past 32 bits"),
            offset};
  }

  OperandError Texture() const {
    if (m_.TypeOf(args_[0]).Is(TypeKind::kScalar)) {
      if (OperandError error = InRange(0, "the component", 0, 3)) return error;
    }
    // Of the builtins that sample, only an offset is a vector of integers.
    const Type& last = m_.TypeOf(args_[Last()]);
    const bool has_offset = last.Is(TypeKind::kVector) && last.scalar == Scalar::kI32;
    return has_offset ? InRange(Last(), "each component of the offset", -8, 7) : OperandError{};
  }

  OperandError BufferView() const {
    for (uint32_t i = 1; i <= Last(); ++i) {
      if (OperandError error = InRange(i, i == 1 ? "the offset" : "the size", 0, INT64_MAX))
        return error;
    }
    const TypeId viewed = m_[result_].element;
    const int64_t offset = Known(1) ? Int(1) : 0;
    if (offset % m_[viewed].align != 0) {
      return {Concat("the offset is ", offset, ", but '", m_.types.Name(viewed),
                     "' needs a multiple of ", m_[viewed].align),
              1};
    }
    auto bytes = static_cast<int64_t>(SmallestSize(m_.types, viewed));
    if (Last() == 2 && Known(2)) {
      if (OperandError error = InRange(2, "the size", bytes, INT64_MAX)) return error;
      const int64_t start = RuntimeArrayOffset(m_.types, viewed);
      if ((Int(2) - start) % (bytes - start) != 0) {
        return {Concat("a size of ", Int(2), " does not end at a whole element of stride ",
                       bytes - start),
                2};
      }
      bytes = Int(2);
    }
    const uint32_t available = m_.PointeeOf(args_[0]).count;
    const bool offset_counts = Last() == 1 || Known(2);
    if (available != 0 && std::max(offset, (offset_counts ? offset : 0) + bytes) > available) {
      return {Concat("a view of ", bytes, " bytes at offset ", offset,
                     " does not fit in a buffer of ", available, " bytes"),
              1};
    }
    return {};
  }

  const Module& m_;
  TypeId result_;
  std::span<const Value> args_;
};

}  // namespace

OperandError CheckConstantOperands(const Module& m, Op op, TypeId result,
                                   std::span<const Value> args) {
  return HasOperandRules(op) ? Checker(m, result, args).Check(op) : OperandError{};
}

uint32_t RuntimeArrayOffset(const Types& types, TypeId type) {
  const bool in_struct = types[type].Is(TypeKind::kStruct) && types[type].Has(kRuntimeSized);
  return in_struct ? types.Members(type).back().offset : 0;
}

uint64_t SmallestSize(const Types& types, TypeId type) {
  if (!types[type].Is(TypeKind::kStruct) || !types[type].Has(kRuntimeSized))
    return types[type].size;
  return uint64_t{RuntimeArrayOffset(types, type)} + types[types.Members(type).back().type].size;
}

}  // namespace woad::ir
