// What woad says about a shader that it refuses or doubts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace woad {

enum class Severity : uint8_t { kError, kWarning, kInfo };

struct Location {
  // Set only for a file other than the input: an imported module, or what debug information names.
  std::string file;
  // Bytes of the source text. Both are 0 where the input is not text.
  uint32_t offset = 0;
  uint32_t length = 0;
  // From 1, the column in code points. Line 0 means that there is no location.
  uint32_t line = 0;
  uint32_t column = 0;
  // Of an imported module: its text around `offset`, and the offset where that starts.
  std::string excerpt;
  uint32_t excerpt_offset = 0;
};

struct Note {
  std::string message;
  Location location;
};

struct Diagnostic {
  Severity severity = Severity::kError;
  // The name that a WGSL diagnostic filter would use, if there is one.
  std::string rule;
  std::string message;
  Location location;
  std::vector<Note> notes;
};

}  // namespace woad
