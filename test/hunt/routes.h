// The ways from a generated program to results that must equal the interpreter's.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generator/oracle.h"

namespace woad::hunt {

struct Route {
  std::string_view name;
  // Returns the disagreement, or nothing. Its first word says which kind it is.
  std::string (*check)(const fuzz::Oracle& oracle);
};

std::span<const Route> Routes();

// One line for the corpus format of the `execute` judge, which has the routes through HLSL.
std::string CaseLine(std::string_view id, std::string_view program, const fuzz::Oracle& oracle);

}  // namespace woad::hunt
