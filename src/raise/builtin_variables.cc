#include "raise/builtin_variables.h"

#include "ir/usage.h"
#include "raise/signatures.h"

namespace woad::raise {

using namespace ir;

Term BuiltinVariables::Load(Builder& b, BuiltinValue builtin) {
  const auto declare = [&] { return AddPrivate(m_, Spelling(builtin), TypeOfBuiltin(builtin)); };
  return {b, b.Load(variables_.GetOrAdd(builtin, declare))};
}

void BuiltinVariables::Finish() {
  for (const auto& entry : variables_) {
    const Value variable = entry.value;
    const std::span<bool> reaches = m_.arena.Array<bool>(m_.functions().bound);
    for (const FunctionId id : CalleesFirst(m_, m_.arena)) {
      Walk(m_, m_[id].body, [&](Value value) {
        const Inst& inst = m_[value];
        reaches[id.index] |= inst.Is(Op::kCall) ? reaches[inst.callee().index]
                                                : inst.Is(Op::kLoad) && inst.arg(0) == variable;
      });
      if (!reaches[id.index] || !m_[id].is_entry_point()) continue;
      Builder b(m_);
      b.PrependTo(m_[id].body);
      b.Store(variable, FindOrAddInput(m_, id, entry.key, TypeOfBuiltin(entry.key)));
    }
  }
}

}  // namespace woad::raise
