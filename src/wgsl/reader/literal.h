#pragma once

#include <string_view>

#include "ir/number.h"

namespace woad::wgsl {

struct Literal {
  ir::Scalar type = ir::Scalar::kNone;
  ir::Number value;
  // What is wrong with it, to follow the literal's text in a message. Null if nothing is.
  const char* problem = nullptr;
};

// `text` starts with a digit, or with a period and a digit.
Literal ParseNumber(std::string_view text);

}  // namespace woad::wgsl
