// Definitions that the output has if it names them. Their prefix is reserved.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace woad::msl {

constexpr std::string_view kHelperPrefix = "woad_";

class Helpers {
 public:
  // Returns `text`, which starts with the name of one.
  std::string_view Use(std::string_view text);
  // All that comes before the shader's own declarations.
  std::string Header() const;

 private:
  uint32_t used_ = 0;
};

}  // namespace woad::msl
