// Declarations. Those at module scope fill in the current one's `info`.
#pragma once

#include "wgsl/reader/resolve_attributes.h"

namespace woad::wgsl {

// resolve_variables.cc
Operand ResolveConst(Context& c, const Variable& variable);
Operand ResolveLet(Context& c, const Variable& variable);
Operand ResolveLocalVar(Context& c, const Variable& variable);
void ResolveGlobalVar(Context& c, const Variable& variable, DeclarationInfo& info);
using OverridesById = ArenaMap<uint32_t, const Variable*>;
void ResolveOverride(Context& c, const Variable& variable, DeclarationInfo& info,
                     OverridesById& overrides);
void ResolveAssertion(Context& c, Expr condition);

// resolve_structs.cc
TypeId ResolveStruct(Context& c, const Declaration& declaration);

// resolve_functions.cc. Returns whether the signature has no errors.
bool ResolveFunction(Context& c, const Declaration& declaration, DeclarationInfo& info);

// resolve_entry_points.cc: the rules for inputs, outputs and stages.
class EntryPointChecker {
 public:
  explicit EntryPointChecker(Context& context) : c(context) {}

  void Check(const Declaration& declaration, const DeclarationInfo& info);
  // Checks the outputs of a task or mesh shader, and lowers it.
  void FinishMeshStage(const Declaration& declaration, DeclarationInfo& info);

 private:
  struct Interface;

  void CheckLocations(Interface& interface, const Name& entry_point);
  void CheckInterface(Interface& interface, TypeId type, const ir::IoAttributes& io,
                      SourceRange range);
  void CheckInputOrOutput(Interface& interface, TypeId type, const ir::IoAttributes& io,
                          SourceRange range);

  Context& c;
  ArenaSet<TypeId> seen_structs_{c.scratch};
  // Spent on structs that several entry points take or return.
  uint64_t interface_steps_ = 0;
};

// After all declarations: no entry point may use two resources that have one binding.
void CheckResources(Context& c);

}  // namespace woad::wgsl
