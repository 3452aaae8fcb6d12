#include "tools/glsl_reader/includer.h"

#include <algorithm>

namespace woad::tools {
namespace {

constexpr size_t kMaxIncludeDepth = 64;

// Removes `#pragma once`, which glslang lacks, and returns whether there was one.
bool TakePragmaOnce(std::string& text) {
  size_t from = 0;
  while (const auto pragma = FindDirective(text, "pragma", from)) {
    const auto [line, operands] = *pragma;
    from = operands;
    if (text.compare(operands, 4, "once") != 0) continue;
    text.erase(line, operands + 4 - line);
    return true;
  }
  return false;
}

}  // namespace

std::optional<std::pair<size_t, size_t>> FindDirective(std::string_view text, std::string_view name,
                                                       size_t from) {
  const auto skip_blanks = [&](size_t at) {
    return std::min(text.find_first_not_of(" \t", at), text.size());
  };
  for (size_t line = from; line < text.size();
       line = std::min(text.find('\n', line), text.size()) + 1) {
    const size_t hash = skip_blanks(line);
    if (hash == text.size() || text[hash] != '#') continue;
    const size_t word = skip_blanks(hash + 1);
    if (text.substr(word).starts_with(name)) return {{line, skip_blanks(word + name.size())}};
  }
  return std::nullopt;
}

// With no name, the text is the message of an error.
Includer::IncludeResult* Includer::Keep(const std::string& name, std::string text) {
  const std::string& kept = texts_.emplace_back(std::move(text));
  return &results_.emplace_back(name, kept.data(), kept.size(), nullptr);
}

Includer::IncludeResult* Includer::Include(const char* name, const char* includer, size_t depth,
                                           bool is_quoted) {
  if (depth > kMaxIncludeDepth)
    return Keep("", "includes nest more than 64 deep; does a file include itself?");
  if (results_.size() >= limits_.modules || bytes_ > limits_.input_bytes)
    return Keep("", "the number or size of includes passes the limit");
  std::optional<ModuleText> file;
  try {
    if (loader_.include && !thrown_) file = loader_.include(name, includer, is_quoted);
  } catch (...) {
    thrown_ = std::current_exception();
  }
  if (!file) return Keep("", "there is no such file; see -I");
  if (TakePragmaOnce(file->text) && !included_once_.insert(file->name).second) file->text.clear();
  bytes_ += file->text.size();
  return Keep(file->name, std::move(file->text) + '\n');
}

}  // namespace woad::tools
