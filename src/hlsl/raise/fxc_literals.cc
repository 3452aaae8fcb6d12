#include "hlsl/raise/fxc_literals.h"

#include <algorithm>

#include "ir/fold.h"

namespace woad::hlsl {

using namespace ir;

Value FoldLiterals(Module& m, Value value) {
  const Inst& inst = m[value];
  const bool folds = Has(inst.op, kIsLanewise) && !IsFloat(m[inst.type].scalar) &&
                     std::ranges::all_of(inst.args(), [&](Value arg) { return m.IsConstant(arg); });
  return folds ? Folder(m, UINT32_MAX).Fold(inst.op, inst.type, inst.args()) : value;
}

}  // namespace woad::hlsl
