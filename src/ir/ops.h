// The IR's operations and what is known of each, from the table in ops.def.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "woad/shader.h"

namespace woad::ir {

enum class Op : uint16_t {
#define WOAD_OP(name, ...) k##name,
#include "ir/ops.def"
#undef WOAD_OP
};

constexpr size_t kOpCount = static_cast<size_t>(Op::kBufferLength) + 1;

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
};

struct OpInfo {
  std::string_view spelling;
  uint32_t traits;
  Feature feature;
};

extern const OpInfo kOpInfo[kOpCount];

inline const OpInfo& Info(Op op) { return kOpInfo[static_cast<size_t>(op)]; }
inline bool Has(Op op, uint32_t any_of_traits) { return (Info(op).traits & any_of_traits) != 0; }

constexpr bool IsConstant(Op op) { return op <= Op::kComposite; }
constexpr bool IsUnaryOperator(Op op) { return op >= Op::kNegate && op <= Op::kComplement; }
constexpr bool IsBinaryOperator(Op op) { return op >= Op::kAdd && op <= Op::kGreaterEqual; }
constexpr bool IsComparison(Op op) { return op >= Op::kEqual && op <= Op::kGreaterEqual; }
constexpr bool IsBuiltinFunction(Op op) { return op >= Op::kBitcast; }

// The symbol that WGSL and its C-like kin use for a unary or binary operator.
constexpr std::string_view OperatorSymbol(Op op) {
  constexpr std::string_view kSymbols[] = {"-", "!",  "~",  "+",  "-",  "*", "/",  "%", "&", "|",
                                           "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">="};
  return kSymbols[static_cast<size_t>(op) - static_cast<size_t>(Op::kNegate)];
}

}  // namespace woad::ir
