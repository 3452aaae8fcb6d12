// Declares entry points: their inputs and outputs, and their execution modes.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "ir/static_uses.h"
#include "spirv/writer/declarations.h"

namespace woad::spirv::writer {

class EntryPointPrinter {
 public:
  EntryPointPrinter(raise::Context& context, Sections& sections, Declarations& declared)
      : context_(context), m_(context.m), sections_(sections), declared_(declared) {}

  // After the functions are printed, with the `static_uses` of each set to what its code names.
  void Print(ir::FunctionId id, SpvId function, std::span<const ir::GlobalId> inputs_and_outputs);

 private:
  bool IsNeeded(ir::GlobalId id) const;
  void AddMode(SpvId function, uint32_t mode, std::optional<uint32_t> operand = {});
  void AddModes(EnumSet<ir::ExecutionMode> modes, SpvId function);
  void AddCounts(const ir::Function& entry_point, SpvId function);
  void AddModesOfOutput(const ir::IoAttributes& io, const ir::Function& entry_point,
                        SpvId function);
  void AddWorkgroupSize(const ir::Function& entry_point, SpvId function);

  raise::Context& context_;
  ir::Module& m_;
  Sections& sections_;
  Declarations& declared_;
  std::optional<ir::StaticUseFinder> static_uses_;
  // Of the first compute entry point.
  std::optional<std::array<ir::Value, 3>> workgroup_size_;
  bool size_is_specialized_ = false;
};

}  // namespace woad::spirv::writer
