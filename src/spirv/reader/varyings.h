// Flattens an entry point's Input or Output variables. Arrays, matrices and blocks are spread over
// locations, and variables that share a location are packed into one vector. Every stage does this
// alike, so the stages of a pipeline still match.
#pragma once

#include <span>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

struct Slot;

// A variable or a part of one. A leaf is a scalar or vector at a location, or a builtin.
struct Varying {
  // Of one vertex or primitive.
  TypeId type;
  std::span<Varying> parts;

  // The rest is for leaves.
  Slot* slot = nullptr;
  std::string_view name;
  // Into the private variable. None if the varying is accessed in place.
  Value pointer;
  // Its own and those of all that encloses it.
  uint16_t flags = 0;
  Uses uses = 0;
  // The constant that it starts as, if that is not zero. If it is arrayed, that of the variable.
  Value initializer;
  // It is accessed in place, and its variable has an initializer, perhaps of zero.
  bool is_initialized = false;
  uint32_t builtin = kAbsent;
  // Counted in its own scalars.
  uint32_t component = 0;
  // The array that has an element for each vertex or primitive, or none.
  TypeId arrayed;
  // All but the interpolation, which is the slot's.
  ir::IoAttributes io;
};

// One builtin, or all that is at one location.
struct Slot {
  const Varying& first() const { return *leaves[0]; }
  bool is_builtin() const { return first().builtin != kAbsent; }

  std::span<Varying*> leaves;
  bool is_output = false;
  // A builtin has these only after Resolve.
  TypeId type;
  ir::IoAttributes io;
  // Set by stage_globals.cc.
  Value global;
};

// A variable that is accessed in place, rather than copied at the start or end of the shader.
struct InPlaceVariable {
  const Variable* variable;
  Varying* whole;
  bool is_arrayed;
};

struct Varyings {
  // By location, and then the builtins.
  std::span<Slot> slots;
  std::span<InPlaceVariable> in_place;
};

bool IsAccessedInPlace(const Variable& variable, Stage stage);

// The pointers of the leaves are made at the builder's cursor. `captures` is the Xfb mode.
Varyings FlattenVaryings(Reader& r, const EntryPoint& entry, bool outputs, bool captures);

// Finds a builtin's type and attributes. Only those that the shader touches need to be supported.
bool Resolve(Reader& r, Slot& slot, Stage stage);

// Whether an output builtin that the shader never writes must be declared all the same.
bool MattersUnwritten(const Reader& r, const Varying& leaf);

// The leaf's value, from that of its whole slot.
Value ExtractLeaf(Reader& r, const Varying& leaf, Value slot_value);
// From the components of a leaf to those of its slot, or back.
Value WithBitsOf(Reader& r, Value value, TypeId type);

}  // namespace woad::spirv::reader
