#include "execution/harness/hlsl_gaps.h"

namespace woad::test {
namespace {

struct Gap {
  std::string_view test;
  std::string_view reason;
};

constexpr std::string_view kShortCircuits =
    "glslang evaluates both sides of && and ||, as FXC does and DXC does not";
constexpr std::string_view kPacking =
    "in a cbuffer, glslang puts nothing in the rest of a matrix's last register";

// Add a row only once the real compiler has been seen to get the same HLSL right.
constexpr Gap kGaps[] = {
    {"Pitfall.ShortCircuitsSkipTheRightSide/Hlsl", kShortCircuits},
    {"TextTargets.AUniformMemberFollowsAMatrixOfThreeRows/Hlsl", kPacking},
    {"TextTargets.AUniformMemberFollowsAMatrixOfThreeRows/HlslFxc", kPacking},
};

}  // namespace

std::string_view HlslGap(std::string_view test) {
  for (const Gap& gap : kGaps) {
    if (gap.test == test) return gap.reason;
  }
  return {};
}

}  // namespace woad::test
