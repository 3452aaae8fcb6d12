#include "tools/glsl_reader/messages.h"

#include <algorithm>
#include <charconv>

namespace woad::tools {
namespace {

bool RemovePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Takes "FILE:LINE: " from the start of `text`. A file's name may have colons too.
Location TakeLocation(std::string_view& text) {
  for (size_t colon = 0; (colon = text.find(':', colon + 1)) != std::string_view::npos;) {
    uint32_t line = 0;
    const auto [end, error] =
        std::from_chars(text.data() + colon + 1, text.data() + text.size(), line);
    std::string_view rest(end, text.data() + text.size());
    if (error != std::errc() || !RemovePrefix(rest, ": ")) continue;
    Location location{.file = std::string(text.substr(0, colon)), .line = line};
    text = rest;
    return location;
  }
  return {};
}

}  // namespace

void AddMessages(std::string_view log, std::vector<Diagnostic>& diagnostics) {
  const size_t first = diagnostics.size();
  while (!log.empty()) {
    std::string_view line = log.substr(0, log.find('\n'));
    log.remove_prefix(std::min(log.size(), line.size() + 1));
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    if (line.empty() || line.ends_with("compilation terminated") ||
        line.ends_with("No code generated."))
      continue;
    const bool is_warning = RemovePrefix(line, "WARNING: ");
    if (!is_warning && !RemovePrefix(line, "ERROR: ") && !RemovePrefix(line, "INTERNAL ERROR: ")) {
      if (diagnostics.size() > first) diagnostics.back().message.append("\n").append(line);
      continue;
    }
    Diagnostic& diagnostic = diagnostics.emplace_back();
    diagnostic.severity = is_warning ? Severity::kWarning : Severity::kError;
    diagnostic.location = TakeLocation(line);
    RemovePrefix(line, "'' : ");
    diagnostic.message = line.substr(std::min(line.find_first_not_of(' '), line.size()));
  }
}

}  // namespace woad::tools
