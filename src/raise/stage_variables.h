// Declares the input and output globals of one entry point, and reads its builtins, computing those
// that the target lacks.
#pragma once

#include <array>
#include <string_view>

#include "ir/formula.h"
#include "raise/interface_needs.h"

namespace woad::raise {

// The type that the target gives an input or output which is a `type`, or each element of it.
ir::TypeId DeclaredType(ir::TypeId type, const ir::IoAttributes& io, const InterfaceNeeds& needs);

// Reports an output that transform feedback would capture with another size, as a `declared`.
void CheckCapture(Context& context, std::string_view name, const ir::IoAttributes& io,
                  ir::TypeId type, ir::TypeId declared);

ir::Value ToTargetCoordinates(ir::Term position, const InterfaceNeeds& needs);

class StageVariables {
 public:
  // Builtins are read at the cursor of `b`, which must only move forward in the top-level block.
  StageVariables(Context& context, const InterfaceNeeds& needs, ir::FunctionId entry_point,
                 ir::Builder& b);

  // Returns the pointer. A builtin that the reader made a global is not declared again.
  ir::Value Declare(ir::AddressSpace space, std::string_view name, ir::TypeId type,
                    ir::IoAttributes io);
  // With WGSL's type and meaning.
  ir::Term Builtin(BuiltinValue builtin);
  // Of a vertex stage, for `PipelineOptions::pixel_center_location`.
  void PassClipDepth(ir::Term position);
  // Records what was declared, for InterfaceOf.
  void Finish();

 private:
  ir::Value Compute(BuiltinValue builtin);
  ir::Value FragmentPosition();
  ir::Term Load(BuiltinValue builtin);
  ir::Term WithOffset(BuiltinValue builtin, bool wanted, InternalValue::Kind offset);
  ir::Term LinearIndex(BuiltinValue id, bool counts_invocations);
  void CountSubgroups();
  ir::Value& Known(BuiltinValue builtin) { return builtins_[static_cast<size_t>(builtin)]; }

  Context& context_;
  const InterfaceNeeds& needs_;
  ir::Function& function_;
  ir::Builder& b_;
  ir::Module& m_;
  ArenaVector<uint64_t> sort_keys_;
  // The globals that the reader made.
  std::span<const ir::GlobalId> in_place_;
  // The variable at `PipelineOptions::pixel_center_location`, or none.
  ir::Value clip_depth_;
  std::array<ir::Value, kEnumCount<BuiltinValue>> builtins_ = {};
};

}  // namespace woad::raise
