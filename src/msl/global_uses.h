// MSL has no module-scope variables, so the entry point owns them all. Each other function takes
// those that it or its callees use as parameters, after its own.
#pragma once

#include <span>

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::msl {

// Whether it is a member of the `[[stage_in]]` struct, rather than a parameter.
inline bool IsInInputStruct(const ir::Module& m, const ir::Global& global) {
  return m.TypeOf(global.value).space == ir::AddressSpace::kInput &&
         (global.io.has_location() ||
          InfoOf(global.io.builtin).capability == Capability::kBarycentrics);
}

// By function, in the order of their ids; none for the entry point. One member stands for all of
// the input struct. Reports an error if the calls
// would have more of these arguments than the output may have instructions.
std::span<const std::span<const ir::GlobalId>> FindGlobalUses(raise::Context& context,
                                                              const ir::Usage& usage);

}  // namespace woad::msl
