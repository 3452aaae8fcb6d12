#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace woad::cli {

// Hands out distinct identifiers that are valid in both C and C++.
class CNames {
 public:
  std::string Add(std::string_view wanted);

 private:
  std::set<std::string> taken_;
  std::map<std::string, size_t> repeats_;
};

}  // namespace woad::cli
