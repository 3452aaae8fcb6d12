#include "wgsl/writer/minify.h"

#include "wgsl/writer/names.h"

namespace woad::wgsl {
namespace {

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

// Whether two tokens that end and start so would read as something else with no blank between.
bool WouldJoin(char left, char right) {
  if (IsWordByte(left) || left == '.') return IsWordByte(right) || right == '.';
  return (left == '-' && right == '-') || (left == '/' && right == '*') ||
         (left == '>' && right == '=');
}

}  // namespace

void Squeeze(std::string& text) {
  size_t size = 0;
  bool after_blank = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const char next = text[at + 1];
    const char last = size == 0 ? ';' : text[size - 1];
    if (c == ' ' || c == '\n') {
      after_blank = true;
      continue;
    }
    // `0.5` is `.5`, and `1.0` is `1.`.
    const bool starts_token = after_blank || (!IsWordByte(last) && last != '.');
    if (c == '0' && next == '.' && starts_token && text[at + 2] != '0') continue;
    if (c == '0' && last == '.' && !IsDigit(next)) continue;
    if (c == '}' && last == ',') --size;
    if (after_blank && WouldJoin(last, c)) text[size++] = ' ';
    text[size++] = c;
    after_blank = false;
  }
  text.resize(size);
}

}  // namespace woad::wgsl
