#include "cli/entry_names.h"

#include "cli/embed.h"
#include "cli/settings.h"
#include "woad/render.h"

namespace woad::cli {

std::string EntryNames::StageOf(const OutputEntryPoint& entry) const {
  return shared_.contains(entry.source_name) ? std::string(NameOf(entry.stage)) : "";
}

std::string EntryNames::Escaped(const Output& output, char separator) const {
  const OutputEntryPoint& entry = output.entry_points.front();
  const std::string stage = StageOf(entry);
  return EscapeName(entry.source_name) + (stage.empty() ? "" : separator + stage);
}

std::string EntryNames::Quoted(const Output& output) const {
  const OutputEntryPoint& entry = output.entry_points.front();
  const std::string stage = StageOf(entry);
  return '\'' + Printable(entry.source_name) + (stage.empty() ? "'" : "' (" + stage + ')');
}

}  // namespace woad::cli
