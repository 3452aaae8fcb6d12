#pragma once

#include <cstdint>
#include <span>

#include "raise/context.h"

namespace woad::api {

// Holds the outputs of one call of Write, taken together, to the limits on instructions and bytes.
// Reports the first that is passed.
class OutputBudget {
 public:
  OutputBudget(const ir::Module& m, const Limits& limits, Diagnostics& diagnostics);

  // For an output of each entry point, so that a refusal does not come only after many large ones.
  void CheckAhead(const ir::Module& m, std::span<const ir::FunctionId> entry_points);
  // Counts the copy of the module that an output starts from.
  bool Admit(const ir::Module& copy);
  // Runs a writer, limits how far its passes may grow the copy, and counts what it made.
  void Spend(void (*write)(raise::Context&), raise::Context& context);

 private:
  bool CheckInstructions(uint64_t count);

  const Limits& limits_;
  Diagnostics& diagnostics_;
  uint64_t allowance_;
  uint64_t instructions_ = 0;
  size_t bytes_ = 0;
  uint32_t copies_ = 0;
};

}  // namespace woad::api
