#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/concat.h"
#include "base/source.h"
#include "woad/diagnostic.h"

namespace woad {

// Collects the diagnostics of one read or write. A place is a SourceRange or a SourcePoint, and
// `SourcePoint{}` is nowhere. A message is any pieces that Concat takes.
class Diagnostics {
 public:
  Diagnostics(const Source& source, uint32_t limit) : locator_(source), limit_(limit) {}

  template <typename Place, typename... Pieces>
  [[gnu::cold]] void Error(Place place, const Pieces&... pieces) {
    Report(Severity::kError, {}, place, {TextPiece(pieces)...});
  }

  template <typename Place, typename... Pieces>
  [[gnu::cold]] void Report(Severity severity, std::string_view rule, Place place,
                            const Pieces&... pieces) {
    Report(severity, rule, place, {TextPiece(pieces)...});
  }

  // Adds to the latest diagnostic.
  template <typename Place, typename... Pieces>
  [[gnu::cold]] void AddNote(Place place, const Pieces&... pieces) {
    if (!dropped_latest_) AddNoteAt(locator_.Locate(place), {TextPiece(pieces)...});
  }

  bool has_errors() const { return error_count_ != 0; }
  uint32_t error_count() const { return error_count_; }
  // Past the limit nothing more is recorded, so costly messages need not be composed.
  bool full() const { return list_.size() > limit_; }

  // In the order of their places.
  std::vector<Diagnostic> Take();

 private:
  template <typename Place>
  void Report(Severity severity, std::string_view rule, Place place,
              std::initializer_list<TextPiece> pieces) {
    if (Admit(severity)) Add(severity, rule, locator_.Locate(place), pieces);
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
