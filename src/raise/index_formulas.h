// Small integer formulas over a few variables, each of which counts from 0 up to a known limit.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/arena_map.h"
#include "base/id.h"
#include "ir/ops.h"

namespace woad::raise {

// Equal formulas have the same id. None is a formula that is not known.
using Formula = Id<struct FormulaTag>;

class IndexFormulas {
 public:
  // What Evaluate gives where a step is negative or might wrap, so that the type would matter.
  static constexpr uint32_t kUndefined = UINT32_MAX;

  explicit IndexFormulas(Arena& arena) : nodes_(1, {}, arena), ids_(arena), steps_(arena) {}

  Formula Constant(int64_t number);
  // A new variable, which takes `count` values.
  Formula Variable(uint32_t count);
  // Of an arithmetic or bitwise operator, `min`, `max`, or `less`, which gives 0 or 1. An `access`
  // gives `a` if that is under `b`.
  Formula Apply(ir::Op op, Formula a, Formula b);

  // Calls `visit()` for each setting of the variables in `formulas`, for as long as it returns
  // true. Returns whether it got through them all within what is left of the limit on work.
  template <typename Visit>
  bool ForEachSetting(std::span<const Formula> formulas, Visit visit) {
    if (!Begin(formulas)) return false;
    do {
      ComputeChanged();
      if (!visit()) return false;
    } while (Advance());
    return true;
  }
  bool IsConstant(Formula formula) const { return formula && nodes_[formula.index].variables == 0; }
  // Of a constant, or of a formula that ForEachSetting was given.
  uint32_t Evaluate(Formula formula) const { return nodes_[formula.index].value; }
  // Saturates.
  uint32_t CountSettings(std::span<const Formula> formulas) const;

 private:
  struct Node {
    // A variable is a kParam.
    ir::Op op = ir::Op::kConstant;
    Formula a;
    Formula b;
    // Of a constant or a variable, or else the latest that was computed.
    uint32_t value = 0;
    // A bit for each variable in it.
    uint32_t variables = 0;
    uint32_t size = 1;
  };

  Formula Add(const Node& node);
  bool Begin(std::span<const Formula> formulas);
  void List(Formula formula);
  void ComputeChanged();
  bool Advance();

  ArenaVector<Node> nodes_;
  ArenaMap<std::array<uint32_t, 4>, Formula> ids_;
  uint32_t variable_count_ = 0;
  std::array<uint32_t, 32> counts_ = {};
  std::array<Formula, 32> variables_ = {};
  // Those that ForEachSetting goes through, and those that differ from the last setting.
  uint32_t varied_ = 0;
  uint32_t changed_ = 0;
  // The operations that it computes, each after its operands.
  ArenaVector<Formula> steps_;
  // In operations computed.
  uint64_t work_left_ = 1 << 15;
};

}  // namespace woad::raise
