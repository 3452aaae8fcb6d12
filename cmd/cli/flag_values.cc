#include "cli/flag_values.h"

#include <CLI/StringTools.hpp>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "cli/embed.h"

namespace woad::cli {
namespace {

// From "GROUP,BINDING".
std::optional<BindingPoint> ParseBindingPoint(std::string_view text) {
  BindingPoint point;
  const char* const end = text.data() + text.size();
  const auto group = std::from_chars(text.data(), end, point.group);
  if (group.ec != std::errc() || group.ptr == end || *group.ptr != ',') return std::nullopt;
  const auto binding = std::from_chars(group.ptr + 1, end, point.binding);
  if (binding.ec != std::errc() || binding.ptr != end) return std::nullopt;
  return point;
}

}  // namespace

std::vector<std::string> SplitList(const std::string& list, char separator) {
  std::vector<std::string> items = CLI::detail::split(list, separator);
  std::erase(items, "");
  return items;
}

Definition ParseDefinition(const std::string& text) {
  const size_t equals = text.find('=');
  if (equals == 0) throw WrongUsage("a definition is NAME or NAME=VALUE, not '" + text + "'");
  return equals == text.npos ? Definition{text}
                             : Definition{text.substr(0, equals), text.substr(equals + 1)};
}

Variant ParseVariant(const std::string& text) {
  const size_t colon = text.find(':');
  Variant variant{text.substr(0, colon)};
  if (variant.name.empty() || EscapeName(variant.name) != variant.name) {
    throw WrongUsage(
        "--variant takes NAME:DEFINITION,..., with a name of letters, digits and '_', not '" +
        text + "'");
  }
  if (colon == text.npos) return variant;
  for (const std::string& item : SplitList(text.substr(colon + 1), ','))
    variant.definitions.push_back(ParseDefinition(item));
  return variant;
}

std::pair<std::string, std::string> ParsePackage(const std::string& text) {
  const size_t equals = text.find('=');
  if (equals == 0 || equals >= text.size() - 1)
    throw WrongUsage("--package takes NAME=DIR, not '" + text + "'");
  return {text.substr(0, equals), text.substr(equals + 1)};
}

OverrideValue ParseOverride(const std::string& text) {
  const size_t equals = text.rfind('=');
  if (equals == text.npos || equals == 0) {
    throw WrongUsage("--overrides takes NAME=VALUE, not '" + text + "'");
  }
  OverrideValue result{CLI::detail::trim_copy(text.substr(0, equals))};
  const std::string value = CLI::detail::trim_copy(text.substr(equals + 1));
  if (value == "true" || value == "false") return {result.key, value == "true" ? 1.0 : 0.0};
  // The command never leaves the C locale. A value too large for a double is refused as infinite.
  char* end = nullptr;
  result.value = std::strtod(value.c_str(), &end);
  if (value.empty() || *end != '\0' || value.find_first_not_of("0123456789+-.eE") != value.npos) {
    throw WrongUsage("the value of override '" + result.key +
                     "' must be a decimal number, true or false, not '" + value + "'");
  }
  return result;
}

BindingMove ParseSamplerMapping(const std::string& text) {
  if (const size_t colon = text.find(':'); colon != text.npos) {
    const std::optional<BindingPoint> from = ParseBindingPoint(text.substr(0, colon));
    const std::optional<BindingPoint> to = ParseBindingPoint(text.substr(colon + 1));
    if (from && to) return {*from, *to};
  }
  throw WrongUsage("--sampler-mapping takes GROUP,BINDING:GROUP,BINDING, not '" + text + "'");
}

BindingPoint ParseImmediateBuffer(const std::string& text) {
  if (const std::optional<BindingPoint> point = ParseBindingPoint(text)) return *point;
  throw WrongUsage("--immediate-buffer takes GROUP,BINDING, not '" + text + "'");
}

TexelFormatChoice ParseTexelFormat(const std::string& text) {
  const size_t equals = text.find('=');
  if (equals == text.npos) return {std::nullopt, text};
  if (const std::optional<BindingPoint> point = ParseBindingPoint(text.substr(0, equals))) {
    return {point, text.substr(equals + 1)};
  }
  throw WrongUsage("--texel-format takes FORMAT or GROUP,BINDING=FORMAT, not '" + text + "'");
}

BindingArraySize ParseBindingArraySize(const std::string& text) {
  if (const size_t equals = text.find('='); equals != text.npos) {
    const std::optional<BindingPoint> point = ParseBindingPoint(text.substr(0, equals));
    const char* end = text.data() + text.size();
    uint32_t count = 0;
    const auto parsed = std::from_chars(text.data() + equals + 1, end, count);
    if (point && parsed.ec == std::errc() && parsed.ptr == end) return {*point, count};
  }
  throw WrongUsage("--binding-array-size takes GROUP,BINDING=COUNT, not '" + text + "'");
}

uint32_t ParseArgumentBuffer(const std::string& text) {
  uint32_t group = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), group);
  if (error == std::errc() && end == text.data() + text.size()) return group;
  throw WrongUsage("--msl-argument-buffers takes the numbers of groups, not '" + text + "'");
}

}  // namespace woad::cli
