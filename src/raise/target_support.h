// What a writer says of its target, so that api/refusals.h can refuse the rest before it runs.
#pragma once

#include <string>

#include "base/concat.h"
#include "ir/capability_uses.h"
#include "woad/options.h"

namespace woad::raise {

struct TargetSupport {
  // What the version that the options choose has or polyfills.
  ir::CapabilitySet capabilities;
  // What only other versions have, and the message that says how to choose one.
  ir::CapabilitySet in_other_versions = {};
  std::string (*suggest_version)(const WriteOptions&, const ir::CapabilityUse&) = nullptr;
  // The output has no trace of a value, variable or builtin input that nothing uses.
  bool omits_unused = false;
  // Unchecked capabilities that the writer itself keeps in bounds, or refuses.
  ir::CapabilitySet keeps_in_bounds = {};
  // What to do without a capability that no version has. It may be empty.
  std::string_view (*way_out)(ir::Capability) = nullptr;
};

inline std::string DescribeConstruct(const ir::CapabilityUse& use) {
  return use.variable.empty() ? Concat('\'', use.construct, '\'')
                              : Concat("the '", use.construct, "' of '", use.variable, '\'');
}

// "<language> has no <capability>, which <construct> needs; "
inline std::string DescribeLack(std::string_view language, const ir::CapabilityUse& use) {
  return Concat(language, " has no ", InfoOf(use.capability).description, ", which ",
                DescribeConstruct(use), " needs; ");
}

}  // namespace woad::raise
