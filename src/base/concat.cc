#include "base/concat.h"

#include <charconv>

namespace woad {

void TextPiece::AppendTo(std::string& out) const {
  if (kind_ == Kind::kText) {
    out += text_;
  } else if (kind_ == Kind::kLetter) {
    out += static_cast<char>(number_);
  } else {
    char digits[24];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, number_).ptr);
  }
}

void AppendPieces(std::string& out, std::initializer_list<TextPiece> pieces) {
  for (const TextPiece& piece : pieces) piece.AppendTo(out);
}

}  // namespace woad
