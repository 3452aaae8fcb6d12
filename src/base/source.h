// Where a module came from, and locations in it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "woad/diagnostic.h"

namespace woad {

// For text, one more than a byte offset. For SPIR-V, one more than an index of `debug_lines`.
using SourcePoint = Id<struct SourcePointTag>;

struct SourceRange {
  uint32_t begin = 0;
  uint32_t end = 0;

  SourcePoint point() const { return {begin + 1}; }
};

struct DebugLine {
  std::string_view file;
  uint32_t line = 0;
  uint32_t column = 0;
};

struct SourceFile {
  std::string_view name;
  SourceRange range;
};

struct Source {
  std::string_view name;
  std::string_view text;
  std::span<const DebugLine> debug_lines;
  // FindLineStarts of the text, where many Locators would each scan it. Otherwise empty.
  std::span<const uint32_t> line_starts;
  // If the text may be that of several files: each of them, in order. Each starts a line.
  std::span<const SourceFile> files;
};

std::vector<uint32_t> FindLineStarts(std::string_view text);

// Turns offsets into lines and columns. The first call scans the text; later ones are quick.
class Locator {
 public:
  explicit Locator(const Source& source) : source_(source) {}

  [[gnu::cold]] Location Locate(SourceRange range);
  // Covers the word or operator that starts at `point`.
  [[gnu::cold]] Location Locate(SourcePoint point);
  // With no column, and so cheap enough to ask for every instruction. Line 0 if there is none.
  DebugLine Line(SourcePoint point);

 private:
  std::span<const uint32_t> LineStarts();
  uint32_t LineNumber(uint32_t offset);
  // Null in the first file.
  const SourceFile* LaterFileAt(uint32_t offset) const;

  const Source& source_;
  std::vector<uint32_t> line_starts_;
};

}  // namespace woad
