#include "base/diagnostics.h"

#include <algorithm>

#include "base/abridge.h"
#include "base/counted.h"
#include "base/sort.h"

namespace woad {
namespace {

// Long pieces are abridged, except in a message with no location, which may be a dump of the IR.
std::string Message(const Location& location, std::initializer_list<TextPiece> pieces) {
  constexpr size_t kLongestPiece = 4000;
  std::string message;
  std::string text;
  for (const TextPiece& piece : pieces) {
    text.clear();
    piece.AppendTo(text);
    message += location.line == 0 ? text : Abridged(text, kLongestPiece);
  }
  return message;
}

}  // namespace

bool Diagnostics::Admit(Severity severity) {
  // However many warnings came first, a refusal must show its reason.
  const bool first_error = severity == Severity::kError && error_count_++ == 0;
  if (list_.size() == limit_) {
    Add(Severity::kInfo, {}, {},
        {"the limit of ", Counted(limit_, "diagnostic"), " is reached; the rest are left out"});
  }
  dropped_latest_ = full() && !first_error;
  return !dropped_latest_;
}

void Diagnostics::Add(Severity severity, std::string_view rule, Location location,
                      std::initializer_list<TextPiece> pieces) {
  Diagnostic& diagnostic = list_.emplace_back();
  diagnostic.severity = severity;
  diagnostic.rule = rule;
  diagnostic.location = std::move(location);
  diagnostic.message = Message(diagnostic.location, pieces);
}

void Diagnostics::AddNoteAt(Location location, std::initializer_list<TextPiece> pieces) {
  Note& note = list_.back().notes.emplace_back();
  note.location = std::move(location);
  note.message = Message(note.location, pieces);
}

std::vector<Diagnostic> Diagnostics::Take() {
  std::vector<Diagnostic> sorted;
  MoveTo(sorted);
  return sorted;
}

void Diagnostics::MoveTo(std::vector<Diagnostic>& out) {
  if (list_.empty()) return;
  // Those with no location in the input go last. The index makes the sort stable.
  std::vector<uint64_t> order;
  for (size_t i = 0; i < list_.size(); ++i) {
    const Location& location = list_[i].location;
    const bool in_input = location.line != 0 && location.excerpt.empty();
    order.push_back(uint64_t{in_input ? location.offset : UINT32_MAX} << 32 | i);
  }
  Sort(order);
  for (const uint64_t key : order) out.push_back(std::move(list_[key & UINT32_MAX]));
  list_.clear();
  dropped_latest_ = true;
}

}  // namespace woad
