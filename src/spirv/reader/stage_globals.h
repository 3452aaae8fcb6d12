// The inputs and outputs that are globals of the IR: see docs/ir.md.
//
// While an entry point and its callees are lowered, each Input and Output variable is a private
// one. Afterwards each load, store and interpolation of those that are accessed in place is
// scattered over the globals of its leaves:
//
//   %p = access %block, %vertex, 1u        %p = access %uv, %vertex
//   store %p, %value                       store %p, %value
//
// A run-time index among locations picks from all of their values, or switches between stores.
#pragma once

#include "spirv/reader/varyings.h"

namespace woad::spirv::reader {

class StageGlobals {
 public:
  StageGlobals(Reader& reader, ir::FunctionId entry_point)
      : r(reader), m(reader.m), entry_point_(entry_point), stage_(m[entry_point].stage) {}

  // Declares those at locations. A builtin is declared when it is first touched.
  void Add(const Varyings& varyings);
  // A builtin input that no variable of the shader needs to stand for.
  Value Input(BuiltinValue builtin);
  // Rewrites the entry point and the functions made since, which no other entry point may share.
  void Scatter();

 private:
  using Indices = std::span<const Value>;

  // A load or an interpolation. `vertex` is none unless the variable is arrayed.
  struct Reading {
    Op op = Op::kLoad;
    Value argument;
    Value vertex;
  };

  Value Declare(std::string_view name, TypeId type, bool is_output, const ir::IoAttributes& io);
  Value GlobalOf(Slot& slot);
  Value PointerTo(Slot& slot, Value vertex);
  bool IsInvocationId(Value index) const;
  Value Rewrite(Value value);
  Value ReadVariable(const InPlaceVariable& variable, Indices indices, Reading reading);
  Value Read(const Varying& varying, Indices indices, const Reading& reading);
  Value ReadLeaf(const Varying& leaf, Indices indices, const Reading& reading);
  void WriteVariable(const InPlaceVariable& variable, Indices indices, Value value);
  void Write(const Varying& varying, Indices indices, Value vertex, Value value);
  void WriteLeaf(const Varying& leaf, Indices indices, Value vertex, Value value);
  void StoreInitializers();
  template <typename Visit>
  void ForEachVertex(const ir::Type& array, Visit visit);

  Reader& r;
  ir::Module& m;
  ir::FunctionId entry_point_;
  Stage stage_;
  // By the private variable.
  ArenaMap<Value, const InPlaceVariable*> variables_{r.arena};
  // By builtin, twice, and one more for an output.
  ArenaMap<uint32_t, Value> builtins_{r.arena};
  ArenaVector<ir::GlobalId> declared_{r.arena};
  // Builtins that are not declared by now are left out of a store.
  bool initializes_ = false;
};

}  // namespace woad::spirv::reader
