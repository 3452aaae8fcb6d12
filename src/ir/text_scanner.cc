#include "ir/text_scanner.h"

#include <algorithm>
#include <charconv>

#include "ir/text_form.h"

namespace woad::ir {

void TextScanner::Seek(size_t position) {
  const size_t size = text_.size();
  const size_t first = failed() ? size : text_.find_first_not_of(" \t\r", position);
  size_t start = std::min(first, size);
  if (text_.substr(start).starts_with("//")) start = std::min(text_.find('\n', start), size);
  size_t end = start;
  if (text_.substr(start).starts_with("->")) {
    end += 2;
  } else {
    for (; end < size; ++end) {
      const char c = text_[end];
      if (c == '"') {
        end = std::min(text_.find('"', end + 1), size - 1);
      } else if (!IsNameLetter(c) && std::string_view("%$.+-").find(c) == std::string_view::npos) {
        break;
      }
    }
  }
  token_ = text_.substr(start, std::max<size_t>(end - start, 1));
}

std::string_view TextScanner::Take() {
  const std::string_view token = token_;
  Seek(position() + token.size());
  return token;
}

bool TextScanner::Accept(std::string_view token) {
  if (token_ != token) return false;
  Take();
  return true;
}

void TextScanner::Expect(std::string_view token) {
  if (!Accept(token)) Fail("expected '", token, '\'');
}

void TextScanner::SkipLineBreaks() {
  while (Accept("\n") || Accept(";")) continue;
}

uint32_t TextScanner::TakeCount() {
  uint32_t count = 0;
  const char* const end = token_.data() + token_.size();
  const std::from_chars_result result = std::from_chars(token_.data(), end, count);
  if (result.ec != std::errc() || result.ptr != end) Fail("expected a whole number");
  Take();
  return count;
}

void TextScanner::Unexpected() {
  if (token_.empty() || token_ == "\n") Fail("unexpected end of line");
  Fail("unexpected '", token_, '\'');
}

void TextScanner::FailWith(const std::string& message) {
  if (failed()) return;
  const std::string_view before = text_.substr(0, position());
  error_ = Concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ": ", message);
  Seek(text_.size());
}

std::string NameOfLabel(std::string_view label) {
  if (label.empty() || IsDigit(label[0])) return {};
  if (label[0] != '"') return std::string(label.substr(0, label.find('.')));
  std::string name;
  for (size_t i = 1; i < label.size() && label[i] != '"'; ++i) {
    auto byte = static_cast<uint8_t>(label[i]);
    if (byte == '\\' && i + 2 < label.size()) {
      std::from_chars(label.data() + i + 1, label.data() + i + 3, byte, 16);
      i += 2;
    }
    name += static_cast<char>(byte);
  }
  return name;
}

}  // namespace woad::ir
