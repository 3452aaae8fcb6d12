// Lets a pass read a builtin input in any function, while entry points still have parameters.
//
//   fn helper() { %1 = load %position }      fn main(%p: vec4f @builtin(position)) @fragment {
//                                              store %position, %p; call helper
#pragma once

#include "base/arena_map.h"
#include "ir/formula.h"

namespace woad::raise {

class BuiltinVariables {
 public:
  explicit BuiltinVariables(ir::Module& m) : m_(m), variables_(m.arena) {}

  ir::Term Load(ir::Builder& b, BuiltinValue builtin);
  // Has each entry point set the variables that it reaches.
  void Finish();

 private:
  ir::Module& m_;
  ArenaMap<BuiltinValue, ir::Value> variables_;
};

}  // namespace woad::raise
