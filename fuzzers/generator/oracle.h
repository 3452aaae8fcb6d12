// What a generated program is given, and what it must leave in its buffers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "woad/run.h"

namespace woad::fuzz {

class Oracle {
 public:
  struct Buffer {
    BindingPoint binding;
    bool uniform = false;
    std::vector<uint8_t> before;
    std::vector<uint8_t> after;
    // By 4-byte word. WGSL lets a zero have either sign.
    std::vector<bool> is_float;
  };

  // The contents of each buffer depend only on the seed and its binding and type.
  Oracle(std::string_view source, uint64_t seed);

  // Why the program cannot be judged, if it cannot.
  const std::string& problem() const { return problem_; }
  const Module& module() const { return *module_; }
  const std::vector<Buffer>& buffers() const { return buffers_; }

  Bindings Inputs() const;
  // The first difference from the interpreter's results, or nothing.
  std::string Compare(const Bindings& results) const;
  // Runs any module in the interpreter on the same inputs, and compares.
  std::string Check(const Module& other) const;

 private:
  std::string problem_;
  std::optional<Module> module_;
  std::vector<Buffer> buffers_;
};

}  // namespace woad::fuzz
