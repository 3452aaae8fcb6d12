// The parts of a SPIR-V module, which are filled side by side and joined at the end.
#pragma once

#include "base/id_table.h"
#include "raise/context.h"
#include "spirv/writer/version.h"
#include "spirv/writer/words.h"

namespace woad::spirv::writer {

class Sections {
 public:
  explicit Sections(raise::Context& context);

  SpvId NewId() { return bound_++; }
  // With the extension that it needs.
  void Require(SpvCapability capability);
  bool Requires(SpvCapability capability) const;
  // The name lacks its "SPV_".
  void RequireExtension(std::string_view name);
  // The import of GLSL.std.450.
  SpvId ExtendedSet() { return extended_set_ != 0 ? extended_set_ : extended_set_ = NewId(); }

  void Decorate(SpvId id, SpvDecoration decoration) {
    decorations.Emit(SpvOpDecorate, {id, decoration});
  }
  void Decorate(SpvId id, SpvDecoration decoration, uint32_t operand) {
    decorations.Emit(SpvOpDecorate, {id, decoration, operand});
  }

  // Declares a type, unless it has been declared in this way before.
  SpvId UniqueType(SpvOp op, std::span<const uint32_t> operands);
  SpvId UniqueType(SpvOp op, std::initializer_list<uint32_t> operands) {
    return UniqueType(op, std::span(operands.begin(), operands.size()));
  }

  // The variables that are added from now on go at this offset in `functions`.
  void InsertVariablesHere() { insertions_.push_back({functions.size(), variables.size()}); }

  // Puts the module in the output, or reports the limit that it passes.
  void Finish();

  const Version version;
  const bool vulkan_memory_model;

  Words entry_points;
  Words execution_modes;
  Words sources;
  Words names;
  Words decorations;
  // Types, constants and module-scope variables.
  Words declarations;
  Words functions;
  // Function variables, which are met all through a body but must stand at its start.
  Words variables;

 private:
  struct Insertion {
    size_t in_functions;
    size_t in_variables;
  };

  void WritePreamble(Words& preamble) const;
  void AppendFunctions(std::vector<uint32_t>& out);

  raise::Context& context_;
  SpvId bound_ = 1;
  SpvId extended_set_ = 0;
  ArenaVector<SpvCapability> capabilities_;
  ArenaVector<std::string_view> extensions_;
  // Of each unique type, the offset of its result id in `declarations`.
  IdTable unique_types_;
  ArenaVector<Insertion> insertions_;
};

}  // namespace woad::spirv::writer
