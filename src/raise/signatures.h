// Changes the inputs and outputs of an entry point that came from SPIR-V.
#pragma once

#include <span>

#include "ir/walk.h"
#include "raise/parts.h"

namespace woad::raise {

// The parameter that is this builtin, or none.
ir::Value FindInput(const ir::Function& function, BuiltinValue builtin);
ir::Value FindOrAddInput(ir::Module& m, ir::FunctionId id, BuiltinValue builtin, ir::TypeId type);

// The members of the result, or the result itself.
ArenaVector<ir::Member> OutputsOf(ir::Module& m, const ir::Function& function);

// Makes the result a struct of `outputs`. At each `return`, `edit(builder, values)` turns the
// values of the old outputs into those of the new.
template <typename Edit>
void ReplaceOutputs(ir::Module& m, ir::Function& function, std::span<const ir::Member> outputs,
                    Edit edit) {
  const ir::StructInfo old = m.types.Info(function.return_type);
  function.return_type = m.types.NaturalStruct(old.name.empty() ? "Outputs" : old.name, outputs);
  function.return_io = {};
  ArenaVector<ir::Value> values(m.arena);
  Rewrite(m, function.body, [&](ir::Builder& b, ir::Value value) {
    if (!m[value].Is(ir::Op::kReturn)) return value;
    values.clear();
    if (old.members.empty()) values.push_back(m[value].arg(0));
    for (uint32_t i = 0; i < old.members.size(); ++i)
      values.push_back(PartOf(b, m[value].arg(0), i));
    edit(b, values);
    const ir::Value result = b.Construct(function.return_type, std::span<const ir::Value>(values));
    m[value].arg(0) = result;
    return value;
  });
}

}  // namespace woad::raise
