#pragma once

#include <functional>
#include <string>

namespace woad::fuzz {

// Shrinks a generated program for as long as `still_fails` holds of it: first by whole blocks and
// lines, then by putting a part of an expression, or a literal, in the place of the whole.
// `still_fails` is also asked about programs that are not valid.
std::string Reduce(std::string program, const std::function<bool(const std::string&)>& still_fails);

}  // namespace woad::fuzz
