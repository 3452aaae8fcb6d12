#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/concat.h"
#include "base/source.h"
#include "woad/diagnostic.h"

namespace woad {

// Collects the diagnostics of one read or write. `where` is a SourceRange or a SourcePoint, and
// `SourcePoint{}` is nowhere. A message is any pieces that Concat takes.
class Diagnostics {
 public:
  Diagnostics(const Source& source, uint32_t limit) : locator_(source), limit_(limit) {}

  template <typename Where, typename... Pieces>
  [[gnu::cold]] void Error(Where where, const Pieces&... pieces) {
    Report(Severity::kError, {}, where, {TextPiece(pieces)...});
  }

  template <typename Where, typename... Pieces>
  [[gnu::cold]] void Report(Severity severity, std::string_view rule, Where where,
                            const Pieces&... pieces) {
    Report(severity, rule, where, {TextPiece(pieces)...});
  }

  // Adds to the latest diagnostic.
  template <typename Where, typename... Pieces>
  [[gnu::cold]] void AddNote(Where where, const Pieces&... pieces) {
    if (!dropped_latest_) AddNoteAt(locator_.Locate(where), {TextPiece(pieces)...});
  }

  bool has_errors() const { return error_count_ != 0; }
  uint32_t error_count() const { return error_count_; }
  // Past the limit nothing more is recorded, so costly messages need not be composed.
  bool full() const { return list_.size() > limit_; }

  // In the order of their locations.
  std::vector<Diagnostic> Take();
  // The same, to the end of `out`.
  void MoveTo(std::vector<Diagnostic>& out);

 private:
  template <typename Where>
  void Report(Severity severity, std::string_view rule, Where where,
              std::initializer_list<TextPiece> pieces) {
    if (Admit(severity)) Add(severity, rule, locator_.Locate(where), pieces);
  }

  bool Admit(Severity severity);
  void Add(Severity severity, std::string_view rule, Location location,
           std::initializer_list<TextPiece> pieces);
  void AddNoteAt(Location location, std::initializer_list<TextPiece> pieces);

  Locator locator_;
  uint32_t limit_;
  uint32_t error_count_ = 0;
  bool dropped_latest_ = true;
  std::vector<Diagnostic> list_;
};

}  // namespace woad
