#pragma once

#include <cfenv>

namespace woad {

// For its life, this thread rounds to nearest, keeps subnormal numbers and traps nothing. Then the
// caller's modes and flags are put back. Every public function that computes with floats has one.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_;
};

}  // namespace woad
