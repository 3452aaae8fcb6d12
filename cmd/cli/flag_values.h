// Parsers for the values of flags. Each throws WrongUsage.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <stdexcept>
#include "woad/options.h"

namespace woad::cli {

struct WrongUsage : std::runtime_error {
  using runtime_error::runtime_error;
};

// Leaves out empty items.
std::vector<std::string> SplitList(const std::string& list, char separator);

template <typename T>
using Choices = std::vector<std::pair<std::string_view, T>>;

template <typename T>
T Choose(const std::string& flag, const std::string& value, const Choices<T>& choices) {
  std::string message = flag + " cannot be '" + value + "'; the choices are";
  for (const auto& [name, choice] : choices) {
    if (name == value) return choice;
    message.append(" ").append(name);
  }
  throw WrongUsage(message);
}

struct Variant {
  std::string name;
  std::vector<Definition> definitions;
};

Definition ParseDefinition(const std::string& text);
Variant ParseVariant(const std::string& text);
// A name and a folder.
std::pair<std::string, std::string> ParsePackage(const std::string& text);
OverrideValue ParseOverride(const std::string& text);
BindingMove ParseSamplerMapping(const std::string& text);
BindingPoint ParseImmediateBuffer(const std::string& text);
TexelFormatChoice ParseTexelFormat(const std::string& text);
BindingArraySize ParseBindingArraySize(const std::string& text);
uint32_t ParseArgumentBuffer(const std::string& text);

}  // namespace woad::cli
