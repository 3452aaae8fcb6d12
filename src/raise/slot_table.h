// Numbers one class of resource for a target that has no groups: GL's binding points, Direct3D's
// registers. Some bindings keep their numbers, and the rest are packed around them.
//
//   (0, 1) kept, (0, 20), (1, 0), (2, 5)    =>    1, 0, 2, 3
#pragma once

#include <optional>
#include <vector>

#include "woad/options.h"
#include "woad/output.h"

namespace woad::raise {

class SlotTable {
 public:
  // Only a point of group 0 can keep its number. One that is added twice has one slot. An array
  // takes `count` numbers in a row, and a later point among those cannot keep its own.
  void Add(BindingPoint point, bool keeps_number, uint32_t count = 1);
  // Gives the others the lowest free numbers from `first`, in order of group and binding.
  void Assign(uint32_t first = 0);
  std::optional<uint32_t> NumberOf(BindingPoint point) const;

 private:
  struct Slot {
    uint64_t key;
    bool is_kept;
    uint32_t number;
    uint32_t count;
  };

  std::vector<Slot> slots_;
};

// Buffers that woad adds sort after the shader's own, unless the options place them. All stages
// share one for immediate data, and each has its own for internal values.
constexpr BindingPoint kImmediateDataPoint = {UINT32_MAX, 0};
constexpr BindingPoint InternalValuesPoint(Stage stage) {
  return {UINT32_MAX, static_cast<uint32_t>(stage)};
}

inline BindingPoint SlotPointOf(const OutputBinding& row, const PipelineOptions& pipeline,
                                Stage stage, bool uses_internal_buffer_option) {
  if (row.role == BindingRole::kImmediateData && !pipeline.immediate_buffer) {
    return kImmediateDataPoint;
  }
  if (row.role == BindingRole::kInternalValues && !uses_internal_buffer_option) {
    return InternalValuesPoint(stage);
  }
  return row.output;
}

}  // namespace woad::raise
