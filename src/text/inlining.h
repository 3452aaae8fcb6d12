// Decides which values are inlined into their use, and which get a statement of their own.
// SPIRV-Cross calls this forwarding, and naga calls the opposite baking.
//
// A value is inlined only if it has one use, in the same block. A read never moves past a write,
// and a write moves past neither, so the order in which a target evaluates operands never matters.
// A convergent operation never moves past control flow, or into an operand of `?:`, `&&` or `||`
// that might not run. A `let` is never inlined, so a pass can add an unnamed one to pin a value.
//
// Pointers, textures, samplers and stage inputs are references. They are written out again at each
// use, and their operands (indices, a texel's coordinates, a device address) get statements if they
// could have changed by then.
#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"
#include "ir/usage.h"

namespace woad::text {

// Matches an `if` with a result that computes `a && b` or `a || b`.
struct LogicalOperator {
  LogicalOperator(const ir::Module& m, const ir::Inst& branch);

  explicit operator bool() const { return static_cast<bool>(right); }

  bool is_and = false;
  ir::BlockId right_block;
  ir::Value right;
};

struct InliningRules {
  // Whether `&&` and `||` short-circuit.
  bool short_circuits = true;
  // Whether arrays and structs can be constructed in an expression. If not, such a `construct` is
  // only ever the initializer of a declaration, and every such constant but zero is shared.
  bool has_aggregate_constructors = true;
  // Whether a declaration can be `precise`. If so, each precise operation is the initializer of a
  // declaration, or is inlined into another precise operation.
  bool declares_precise = false;
};

class Inlining {
 public:
  // How deeply operations nest in one statement, apart from the steps of a reference.
  static constexpr uint32_t kMaxDepth = 32;

  // Analyzes `usage.functions` and the defaults of overrides.
  Inlining(ir::Module& m, const ir::Usage& usage, InliningRules rules);

  bool IsInlined(ir::Value value) const {
    return info_[value.index].placement >= Placement::kInlined;
  }
  // Whether this `if` is written as `&&` or `||`.
  bool IsLogicalOperator(ir::Value branch) const { return info_[branch.index].is_operator; }
  // Whether a `continue`, other than one that ends the body, belongs to `loop`.
  bool HasContinue(ir::Value loop) const { return info_[loop.index].has_continue; }
  // Whether it stores `x op y` to `x`, with both the load of `x` and the result inlined.
  bool IsCompoundAssignment(const ir::Inst& store) const;
  // Increases in program order. It is 0 for a value that is in no block.
  uint32_t Position(ir::Value value) const { return info_[value.index].position; }

  // The first instruction from `from` on that is not inlined, or none.
  ir::Value NextStatement(ir::Value from) const {
    while (from && IsInlined(from)) from = m_[from].next;
    return from;
  }
  ir::Value FirstStatement(ir::BlockId block) const { return NextStatement(m_[block].first); }

  // The array and struct constants that are indexed or used twice, each after its parts. Declaring
  // these once keeps the output in proportion to the module.
  std::span<const ir::Value> shared_constants() const { return shared_constants_; }

 private:
  enum class Placement : uint8_t {
    kStatement,
    // Candidates for inlining: into any use, only into a declaration, or only into another precise
    // operation.
    kMovable,
    kMovableToDeclaration,
    kMovableToPrecise,
    kInlined,
    kReference,
  };

  struct ValueInfo {
    uint32_t position = 0;
    // `depth` and `effects` include all inlined operands. A reference that has none has depth 0.
    uint8_t depth = 0;
    uint8_t effects = 0;
    Placement placement = Placement::kStatement;
    // It points into a variable of this function.
    bool is_local : 1 = false;
    bool is_operator : 1 = false;
    bool has_continue : 1 = false;
    // For a constant, its uses, counted up to two. For a reference, 1 once a `load` has used it.
    uint8_t uses : 2 = 0;
  };

  void PlanBlock(ir::BlockId block);
  void PlanInstruction(ir::Value value, const ir::Inst& inst, ValueInfo& info);
  uint32_t PlanLoad(ir::Value value, const ir::Inst& inst, ValueInfo& info);
  uint32_t PlanOperation(ir::Value value, const ir::Inst& inst, ValueInfo& info);
  void PlanControl(ir::Value value, const ir::Inst& inst, ValueInfo& info);
  void SetMovable(ir::Value value, ValueInfo& info) const;
  void Use(ir::Value operand, const ir::Inst& user, ValueInfo& user_info,
           uint32_t forbidden_effects = 0);
  bool KeepsIndices(ir::Value reference, const ir::Inst& user);
  bool CanMoveHere(const ValueInfo& info) const;
  void PinIndices(ir::Value reference);
  void UseConstant(ir::Value constant);
  void UnshareNestedConstants(Arena& arena);

  const ir::Module& m_;
  const ir::Usage usage_;
  const InliningRules rules_;
  std::span<ValueInfo> info_;
  // By function: the effects that its caller can observe.
  std::span<uint8_t> function_effects_;
  ArenaVector<ir::Value> shared_constants_;

  uint32_t visible_effects_ = 0;
  ir::Value loop_;
  uint32_t position_ = 0;
  uint32_t block_start_ = 0;
  uint32_t last_write_ = 0;
  uint32_t last_read_or_write_ = 0;
};

}  // namespace woad::text
