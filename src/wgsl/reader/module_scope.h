// The module-scope declarations that have been resolved, and what the current one uses.
#pragma once

#include <algorithm>
#include <array>

#include "base/arena_map.h"
#include "ir/stage_rules.h"
#include "wgsl/reader/ast.h"
#include "wgsl/reader/operand.h"

namespace woad::wgsl {

// The first thing in a function that one stage cannot do.
struct StageConflict {
  SourceRange range;
  // If `range` is a call: the callee's declaration, which has the conflict in turn.
  uint32_t callee = 0;
  // Follows the quoted `range` in the message. Null if there is no conflict.
  const char* what = nullptr;
};

constexpr std::array kStages = {Stage::kVertex, Stage::kFragment, Stage::kCompute};

struct DeclarationInfo {
  // Task and mesh shaders can do what the last stage, compute, can.
  StageConflict& ConflictIn(Stage stage) const {
    return conflicts[std::find(kStages.begin(), kStages.end() - 1, stage) - kStages.begin()];
  }

  Operand operand;
  ir::FunctionId function;
  ir::GlobalId global;
  uint32_t last_used_by = 0;
  bool must_use = false;
  // For a function: one for each of kStages.
  std::span<StageConflict> conflicts;
};

// A declaration is named by its index in Ast::declarations.
class ModuleScope {
 public:
  ModuleScope(size_t count, Arena& arena)
      : infos_(arena.Array<DeclarationInfo>(count)), used_globals_(arena), used_functions_(arena) {}

  const DeclarationInfo& operator[](uint32_t index) const { return infos_[index]; }
  uint32_t current() const { return current_; }

  // Makes a declaration the current one. The caller fills in the result.
  DeclarationInfo& Start(uint32_t index) {
    used_globals_.clear();
    used_functions_.clear();
    return infos_[current_ = index];
  }

  // Records the current declaration's first static use of `index`.
  void Use(uint32_t index) {
    DeclarationInfo& used = infos_[index];
    used.last_used_by = current_;
    if (used.function) used_functions_.push_back(used.function);
    if (used.global) Use(used.global);
  }
  void Use(ir::GlobalId global) { used_globals_.push_back(global); }
  ir::StaticUses CopyStaticUses(Arena& to) const {
    return {to.Copy<ir::GlobalId>(used_globals_), to.Copy<ir::FunctionId>(used_functions_)};
  }

  // The code at `range` has these ir::OpTrait bits. These two do nothing outside a function.
  void RestrictStages(uint32_t traits, SourceRange range, const char* what = "") {
    for (const Stage stage : kStages) {
      if ((traits & ir::ForbiddenTraits(stage)) != 0) AddConflict(stage, {range, 0, what});
    }
  }
  void InheritConflicts(uint32_t callee, SourceRange call) {
    for (const Stage stage : kStages) {
      if (const char* what = infos_[callee].ConflictIn(stage).what)
        AddConflict(stage, {call, callee, what});
    }
  }

 private:
  void AddConflict(Stage stage, const StageConflict& conflict) {
    const DeclarationInfo& own = infos_[current_];
    if (own.function && own.ConflictIn(stage).what == nullptr) own.ConflictIn(stage) = conflict;
  }

  std::span<DeclarationInfo> infos_;
  uint32_t current_ = 0;
  ArenaVector<ir::GlobalId> used_globals_;
  ArenaVector<ir::FunctionId> used_functions_;
};

// The structs that the module declares. Those that builtins return are not here.
class StructTable {
 public:
  StructTable(size_t symbol_count, Arena& arena)
      : declarations_(arena),
        first_members_(arena.Array<Member>(symbol_count)),
        members_(arena),
        uniform_(arena) {}

  void Add(TypeId structure, const Declaration& declared) {
    declarations_.Add(structure, &declared);
  }
  // Null for any other type.
  const Declaration* DeclarationOf(TypeId type) const { return declarations_.Get(type); }

  // Returns the index of the first member that has this name.
  uint32_t AddMember(TypeId structure, Symbol name, uint32_t index) {
    Member& first = first_members_[name.index];
    if (!first.structure) first = {structure, index};
    if (first.structure == structure) return first.index;
    return members_.Add({structure.index, name.index}, index);
  }
  const uint32_t* FindMember(TypeId structure, Symbol name) const {
    const Member& first = first_members_[name.index];
    return first.structure == structure ? &first.index : FindLaterMember(structure, name);
  }

  // True the first time, so that each struct's uniform layout is checked once.
  bool AddUniformUse(TypeId structure) { return uniform_.Add(structure); }

 private:
  struct Member {
    TypeId structure;
    uint32_t index = 0;
  };

  [[gnu::noinline]] const uint32_t* FindLaterMember(TypeId structure, Symbol name) const {
    return members_.Find({structure.index, name.index});
  }

  ArenaMap<TypeId, const Declaration*> declarations_;
  // By symbol: the first member that has the name. Only later ones are in `members_`.
  std::span<Member> first_members_;
  ArenaMap<std::array<uint32_t, 2>, uint32_t> members_;
  ArenaSet<TypeId> uniform_;
};

}  // namespace woad::wgsl
