#include "raise/passes.h"

#include <cstdio>
#include <cstdlib>
#include <string>

#include "ir/enums.h"

namespace woad::raise {
namespace {

[[maybe_unused]] void CheckOrder(const Pass& pass, Guarantees given) {
  const Guarantees missing = pass.contract.needs - given;
  const Guarantees early = pass.contract.precedes & given;
  for (const Guarantee guarantee : kEnumerators<Guarantee>) {
    if (!(missing | early).Has(guarantee)) continue;
    const std::string message =
        Concat("the pass '", pass.name, "' must come ", missing.Has(guarantee) ? "after" : "before",
               " the one that gives ", ir::Spelling(guarantee), '\n');
    std::fputs(message.c_str(), stderr);
    std::abort();
  }
}

}  // namespace

bool RunPasses(Context& context, std::initializer_list<Pass> passes) {
  for (const Pass& pass : passes) {
    if (context.failed()) return false;
#ifndef NDEBUG
    CheckOrder(pass, context.guarantees);
#endif
    context.guarantees = context.guarantees | pass.contract.gives;
    if (!pass.contract.when) continue;
    pass.run(context);
    if (context.observer != nullptr && !context.failed()) context.observer(context, pass.name);
  }
  return !context.failed();
}

}  // namespace woad::raise
