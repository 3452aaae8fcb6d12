// Splits the IR's text form into words and marks. After the first error it is at the end of its
// text, so a parser's loops stop by themselves.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/concat.h"
#include "ir/enums.h"

namespace woad::ir {

class TextScanner {
 public:
  explicit TextScanner(std::string_view text) : text_(text) { Seek(0); }

  // A word, a line break, one other character, or at the end nothing. A word may start with `%` or
  // `$`, and may hold quoted text.
  std::string_view Peek() const { return token_; }
  std::string_view Take();
  bool Accept(std::string_view token);
  void Expect(std::string_view token);
  void SkipLineBreaks();
  uint32_t TakeCount();

  template <typename Enum>
  Enum TakeSpelling() {
    const std::optional<Enum> value = ParseSpelling<Enum>(Peek());
    if (!value) Unexpected();
    Take();
    return value.value_or(Enum{});
  }

  size_t position() const { return static_cast<size_t>(token_.data() - text_.data()); }
  void Seek(size_t position);

  template <typename... Pieces>
  void Fail(const Pieces&... pieces) {
    FailWith(Concat(pieces...));
  }
  void Unexpected();
  bool failed() const { return !error_.empty(); }
  const std::string& error() const { return error_; }

 private:
  void FailWith(const std::string& message);

  std::string_view text_;
  std::string_view token_;
  std::string error_;
};

// The name that a label such as `x`, `x.1`, `"a b"` or `7` gives. A number gives none.
std::string NameOfLabel(std::string_view label);

}  // namespace woad::ir
