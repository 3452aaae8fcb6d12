// The type that an instruction's operands imply. The validator demands it, and the text form leaves
// it out.
#pragma once

#include "ir/module.h"
#include "ir/overloads.h"

namespace woad::ir {

// Describes a type without adding it to the module.
struct ImpliedType {
  // None if the operands fit no rule, or if the operation names its own type, as `convert` does.
  TypeId type;
  // If set, it is a pointer to `type`.
  AddressSpace space = AddressSpace::kNone;
  Access access = Access::kNone;
  // If set, `type` is that of this struct's first member.
  ResultStruct result_struct = ResultStruct::kNone;

  bool Is(const Types& types, TypeId id) const;
  TypeId Make(Types& types) const;
};

// What stands for `value` once pending replacements are applied.
inline Value Forwarded(const Module& m, Value value) {
  while (m[value].Is(Op::kReplaced)) value = {m[value].immediate};
  return value;
}

// Chooses among the overloads of an operator or builtin. Nothing is converted.
bool MatchOverload(const Module& m, const Inst& inst, Match& match);

// Safe on any instruction whose operands and callee exist.
ImpliedType ImpliedTypeOf(const Module& m, const Inst& inst);

}  // namespace woad::ir
