#include "raise/signatures.h"

#include <algorithm>

namespace woad::raise {

using namespace ir;

Value FindInput(const Function& function, BuiltinValue builtin) {
  for (size_t i = 0; i < function.params.size(); ++i) {
    if (function.param_io[i].builtin == builtin) return function.params[i];
  }
  return {};
}

Value FindOrAddInput(Module& m, FunctionId id, BuiltinValue builtin, TypeId type) {
  Function& function = m[id];
  if (const Value input = FindInput(function, builtin)) return input;
  const std::span<IoAttributes> io = m.arena.Array<IoAttributes>(function.params.size() + 1);
  std::copy_n(function.param_io.begin(), function.params.size(), io.begin());
  io.back().builtin = builtin;
  function.param_io = io;
  return m.AddParam(id, Spelling(builtin), type);
}

ArenaVector<Member> OutputsOf(Module& m, const Function& function) {
  const std::span<const Member> members = m.types.Members(function.return_type);
  ArenaVector<Member> outputs(members.begin(), members.end(), m.arena);
  if (members.empty() && function.return_type != kVoid)
    outputs.push_back({"output", function.return_type, 0, function.return_io});
  return outputs;
}

}  // namespace woad::raise
