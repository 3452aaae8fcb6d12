#include "base/source.h"

#include <algorithm>
#include <cstring>

#include "base/utf8.h"

namespace woad {
namespace {

bool IsWordByte(char c) {
  return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' ||
         static_cast<uint8_t>(c) >= 0x80;
}

// A minified shader is one huge line, so this takes eight bytes at a time.
uint32_t CountCharacters(std::string_view text) {
  constexpr uint64_t kEachByte = 0x0101010101010101;
  size_t count = text.size();
  for (uint64_t bytes = 0; text.size() >= sizeof bytes; text.remove_prefix(sizeof bytes)) {
    std::memcpy(&bytes, text.data(), sizeof bytes);
    const uint64_t continuations = bytes >> 7 & ~bytes >> 6 & kEachByte;
    count -= continuations * kEachByte >> 56;
  }
  for (const char c : text) count -= (c & 0xC0) == 0x80 ? 1 : 0;
  return static_cast<uint32_t>(count);
}

}  // namespace

std::vector<uint32_t> FindLineStarts(std::string_view text) {
  std::vector<uint32_t> starts = {0};
  const auto may_break = [](char c) { return static_cast<signed char>(c) < ' '; };
  for (uint32_t at = 0; at < text.size();) {
    at = static_cast<uint32_t>(std::find_if(text.begin() + at, text.end(), may_break) -
                               text.begin());
    if (at == text.size()) break;
    const uint32_t bytes = LineBreakBytes(text.substr(at));
    at += std::max(bytes, 1U);
    if (bytes != 0) starts.push_back(at);
  }
  return starts;
}

std::span<const uint32_t> Locator::LineStarts() {
  if (!source_.line_starts.empty()) return source_.line_starts;
  if (line_starts_.empty()) line_starts_ = FindLineStarts(source_.text);
  return line_starts_;
}

uint32_t Locator::LineNumber(uint32_t offset) {
  const std::span<const uint32_t> starts = LineStarts();
  return static_cast<uint32_t>(std::upper_bound(starts.begin(), starts.end(), offset) -
                               starts.begin());
}

const SourceFile* Locator::LaterFileAt(uint32_t offset) const {
  const std::span<const SourceFile> files = source_.files;
  const auto after = std::ranges::upper_bound(
      files, offset, {}, [](const SourceFile& file) { return file.range.begin; });
  return after - files.begin() > 1 ? &after[-1] : nullptr;
}

Location Locator::Locate(SourceRange range) {
  Location location;
  location.offset = range.begin;
  location.length = range.end - range.begin;
  location.line = LineNumber(range.begin);
  const uint32_t start = LineStarts()[location.line - 1];
  location.column = 1 + CountCharacters(source_.text.substr(start, range.begin - start));
  const SourceFile* const file = LaterFileAt(range.begin);
  if (file == nullptr) return location;
  // More than a message shows on either side.
  constexpr uint32_t kContext = 512;
  const std::string_view text =
      source_.text.substr(file->range.begin, file->range.end - file->range.begin);
  location.file = file->name;
  location.offset -= file->range.begin;
  location.line -= LineNumber(file->range.begin) - 1;
  location.excerpt_offset = location.offset - std::min(location.offset, kContext);
  location.excerpt = text.substr(location.excerpt_offset, size_t{2} * kContext);
  return location;
}

Location Locator::Locate(SourcePoint point) {
  const std::string_view text = source_.text;
  if (!point || point.index > text.size()) {
    const DebugLine line = Line(point);
    return {.file = std::string(line.file), .line = line.line, .column = line.column};
  }
  const uint32_t begin = point.index - 1;
  uint32_t end = begin + 1;
  while (IsWordByte(text[begin]) && end < text.size() && IsWordByte(text[end])) ++end;
  return Locate(SourceRange{begin, end});
}

DebugLine Locator::Line(SourcePoint point) {
  if (!point) return {};
  if (point.index <= source_.text.size()) {
    const uint32_t line = LineNumber(point.index - 1);
    const SourceFile* const file = LaterFileAt(point.index - 1);
    if (file == nullptr) return {source_.name, line, 0};
    return {file->name, line - LineNumber(file->range.begin) + 1, 0};
  }
  if (point.index <= source_.debug_lines.size()) return source_.debug_lines[point.index - 1];
  return {};
}

}  // namespace woad
