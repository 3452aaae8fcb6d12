#pragma once

#include <cstddef>
#include <string_view>

namespace woad {

// Finds, among the names that it is shown, the one that `misspelt` was probably meant to be.
class Suggestion {
 public:
  explicit Suggestion(std::string_view misspelt);

  void Consider(std::string_view candidate);
  // Empty if none is close.
  std::string_view best() const { return best_; }

 private:
  std::string_view misspelt_;
  std::string_view best_;
  size_t distance_to_beat_;
  // Pairs of letters compared so far.
  size_t work_ = 0;
};

}  // namespace woad
