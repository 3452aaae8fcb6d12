#include "cli/depfile.h"

#include "cli/files.h"

namespace woad::cli {
namespace {

std::string Escaped(const std::string& path) {
  // Make would read these as a command or as another kind of prerequisite, and Ninja
  // knows no escape for them.
  if (path.find_first_of("\n\r\t;|") != std::string::npos || path.find("!=") != std::string::npos ||
      path.ends_with('\\')) {
    throw FileError("a depfile cannot name '" + path +
                    "', which has a tab, a line break, ';', '|', '!=' or a last '\\'");
  }
  std::string text;
  size_t backslashes = 0;
  for (const char c : path) {
    if (c == ' ' || c == '#' || c == ':') text.append(backslashes + 1, '\\');
    if (c == '$') text += '$';
    text += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

}  // namespace

void Depfile::AddRule(const std::vector<std::string>& outputs, const std::string& input,
                      const std::set<std::string>& imports) {
  std::string rule;
  for (const std::string& output : outputs) {
    if (output != "-") rule.append(rule.empty() ? "" : " ").append(Escaped(output));
  }
  if (rule.empty()) return;
  rule += input == "-" ? ":" : ": " + Escaped(input);
  for (const std::string& import : imports)
    rule += " \\\n  " + *imports_.insert(Escaped(import)).first;
  rules_ += rule + '\n';
}

std::string Depfile::Text() const {
  std::string text = rules_;
  // Without these, Make stops when a file that was imported is removed.
  for (const std::string& import : imports_) text += import + ":\n";
  return text;
}

}  // namespace woad::cli
