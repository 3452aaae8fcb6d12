// JSON forms of options, diagnostics and reflection. docs/command.md and docs/reflection.md give
// the schemas.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "woad/diagnostic.h"
#include "woad/export.h"
#include "woad/options.h"
#include "woad/output.h"
#include "woad/reflection.h"

namespace woad {

// Sets the options that `json` names. Returns what is wrong with it, or nothing.
WOAD_API std::string ParseOptions(std::string_view json, ReadOptions& read, WriteOptions& write);

// An array, on one line.
WOAD_API std::string DiagnosticsToJson(std::span<const Diagnostic> diagnostics,
                                       std::string_view file);

struct Translation {
  Format format = Format::kSpirv;
  const Output* output = nullptr;
};

WOAD_API std::string ReflectionToJson(const Reflection& reflection,
                                      std::span<const Translation> translations = {},
                                      std::span<const BindingMove> split_samplers = {});

}  // namespace woad
