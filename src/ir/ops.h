// The IR's operations and what is known of each, from the table in ops.def.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

#include "base/enum_set.h"
#include "ir/capabilities.h"

namespace woad::ir {

enum class Op : uint16_t {
#define WOAD_OP(name, ...) k##name,
#include "ir/ops.def"
#undef WOAD_OP
};
WOAD_UNORDERED(Op);

enum OpTrait : uint32_t {
  // The result depends on memory that can change.
  kReads = 1 << 0,
  // It has an effect, so it stays in order and stays when its result is unused.
  kWrites = 1 << 1,
  // It involves other invocations, so it must not move to where fewer of them run.
  kConvergent = 1 << 2,
  kTerminator = 1 << 3,
  // The evaluator computes it, so it is allowed in const-expressions.
  kFolds = 1 << 4,
  // Each component of the result depends on that component of the operands, or on a scalar
  // operand. Products of a matrix with a vector or matrix are the exception.
  kIsLanewise = 1 << 5,
  kMayIgnoreResult = 1 << 6,
  kFragmentOnly = 1 << 7,
  kComputeOnly = 1 << 8,
  kNotInVertex = 1 << 9,
  kTexture = 1 << 10,
  kIsAtomic = 1 << 11,
  // Each of these three needs uniform control flow.
  kIsDerivative = 1 << 12,
  kIsBarrier = 1 << 13,
  kIsSubgroup = 1 << 14,
  kSameAcrossSubgroup = 1 << 15,
  kUniformLastArgument = 1 << 16,
  // ir::BarrierOf describes it.
  kOrdersMemory = 1 << 17,
  // It stands in no block.
  kIsOutsideBlocks = 1 << 18,
  kIsConstant = 1 << 19,
  // It has blocks, leaves one, or discards.
  kIsControl = 1 << 20,
  kIsUnaryOperator = 1 << 21,
  kIsBinaryOperator = 1 << 22,
  kIsArithmetic = 1 << 23,
  kIsComparison = 1 << 24,
  // It is written as a call. WGSL calls it by its spelling, unless it has kNotInWgsl.
  kIsBuiltinFunction = 1 << 25,
  // A texture operation that only asks for a size or count, and one that takes a sampler.
  kIsQuery = 1 << 26,
  kUsesSampler = 1 << 27,
  // A subgroup operation that gives one other invocation's value.
  kReadsOneInvocation = 1 << 28,
  // Constant operands can make it an error: see ir/operand_rules.h.
  kHasOperandRules = 1 << 29,
  kNotInWgsl = 1 << 30,
};

// The families of operations, for ops.def.
namespace op_families {
constexpr uint32_t kConstantValue = kIsOutsideBlocks | kIsConstant;
constexpr uint32_t kControl = kIsControl | kWrites;
constexpr uint32_t kLanewise = kFolds | kIsLanewise;
constexpr uint32_t kUnary = kIsUnaryOperator | kLanewise;
constexpr uint32_t kBinary = kIsBinaryOperator | kLanewise;
constexpr uint32_t kArithmetic = kBinary | kIsArithmetic;
constexpr uint32_t kComparison = kBinary | kIsComparison;
constexpr uint32_t kDerivative = kIsDerivative | kConvergent | kFragmentOnly;
constexpr uint32_t kQuery = kTexture | kIsQuery;
constexpr uint32_t kSampling = kTexture | kUsesSampler | kHasOperandRules;
constexpr uint32_t kAtomic = kIsAtomic | kReads | kWrites | kMayIgnoreResult | kNotInVertex;
constexpr uint32_t kBarrier = kIsBarrier | kReads | kWrites | kConvergent | kComputeOnly;
constexpr uint32_t kSubgroup = kIsSubgroup | kConvergent | kNotInVertex;
constexpr uint32_t kSubgroupWide = kSubgroup | kSameAcrossSubgroup;
constexpr uint32_t kEffect = kReads | kWrites | kMayIgnoreResult;
constexpr uint32_t kShuffle = kSubgroup | kReadsOneInvocation | kHasOperandRules;

inline constexpr uint32_t kOpTraits[] = {
#define WOAD_OP(name, spelling, traits, ...) traits,
#include "ir/ops.def"
#undef WOAD_OP
};
}  // namespace op_families

constexpr size_t kOpCount = std::size(op_families::kOpTraits);

struct OpInfo {
  std::string_view spelling;
  Capability capability;
  // That of the capability.
  Feature feature;
  // What WGSL and its C-like kin write for an operator.
  std::string_view symbol;
};

extern const OpInfo kOpInfo[kOpCount];

inline const OpInfo& Info(Op op) { return kOpInfo[static_cast<size_t>(op)]; }
inline std::string_view OperatorSymbol(Op op) { return Info(op).symbol; }

constexpr uint32_t TraitsOf(Op op) { return op_families::kOpTraits[static_cast<size_t>(op)]; }
constexpr bool Has(Op op, uint32_t any_of_traits) { return (TraitsOf(op) & any_of_traits) != 0; }

constexpr bool IsConstant(Op op) { return Has(op, kIsConstant); }
constexpr bool IsUnaryOperator(Op op) { return Has(op, kIsUnaryOperator); }
constexpr bool IsBinaryOperator(Op op) { return Has(op, kIsBinaryOperator); }
constexpr bool IsComparison(Op op) { return Has(op, kIsComparison); }
constexpr bool IsBuiltinFunction(Op op) { return Has(op, kIsBuiltinFunction); }

}  // namespace woad::ir

template <>
inline constexpr size_t woad::kEnumCount<woad::ir::Op> = woad::ir::kOpCount;

namespace woad::ir {
using OpSet = EnumSet<Op>;
}  // namespace woad::ir
