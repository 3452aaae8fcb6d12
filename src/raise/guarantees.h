// What passes make true of a module. raise/shared_passes.h and raise/interface_needs.h say more.
#pragma once

#include <cstdint>

#include "base/enum_set.h"
#include "ir/enums.h"

namespace woad::raise {

enum class Guarantee : uint8_t {
  kNoTerminate,
  kDirectVariableAccess,
  kNoBufferViews,
  kFlatIo,
  kGuarded,
  kOutputBindings,
  kTargetInstructions,
  kInOutParameters,
  kNoDeadCode,
};

constexpr std::optional<Spelled> RowOf(Guarantee guarantee) {
  using enum Guarantee;
  // clang-format off
  switch (guarantee) {
    case kNoTerminate:          return Spelled{"`discard` in place of `terminate`"};
    case kDirectVariableAccess: return Spelled{"functions that name buffers rather than take pointers to them"};
    case kNoBufferViews:        return Spelled{"arrays of words in place of untyped buffers"};
    case kFlatIo:               return Spelled{"a global for each input and output"};
    case kGuarded:              return Spelled{"guards and polyfills"};
    case kOutputBindings:       return Spelled{"the output's bindings"};
    case kTargetInstructions:   return Spelled{"the target's intrinsics"};
    case kInOutParameters:      return Spelled{"`inout` parameters"};
    case kNoDeadCode:           return Spelled{"no dead code, and counts of uses"};
  }
  // clang-format on
  return std::nullopt;
}

using Guarantees = EnumSet<Guarantee>;

}  // namespace woad::raise
