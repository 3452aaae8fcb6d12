// Diagnostics for people to read.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "woad/diagnostic.h"
#include "woad/export.h"

namespace woad {

// `file:line:column: error: message`, then the line of `text` with the range marked, then the
// notes. `text` is empty where the input was binary. With `color`, uses a terminal's escape
// sequences.
WOAD_API std::string RenderDiagnostics(std::span<const Diagnostic> diagnostics,
                                       std::string_view file, std::string_view text,
                                       bool color = false);

// One line of UTF-8: what could move a cursor or reorder text becomes an escape such as `\u{1b}`.
WOAD_API std::string Printable(std::string_view text);

}  // namespace woad
