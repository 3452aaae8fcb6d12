// How a call's text and bytes pass to and from JavaScript: each way, one piece after another.
// web/src/instance.js is the other side.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "woad/diagnostic.h"
#include "woad/options.h"
#include "woad/woad.h"

namespace woad::web {

// What a handle points to.
struct Shader {
  Module module;
  std::vector<BindingMove> split_samplers;
};

std::string NextArgument();

// Makes the text of the WESL module at `path` the next argument, if there is one.
bool OfferModule(std::string_view path);

void ReplyText(std::string_view text);
void ReplyBytes(std::span<const std::byte> bytes);
// As JSON, or as empty text if there are none. The input's own file name is empty.
void ReplyDiagnostics(std::span<const Diagnostic> diagnostics);

// Unless `problem` is empty, makes the call throw it as a TypeError. Returns whether it is.
bool Accept(std::string_view problem);

struct Options {
  ReadOptions read;
  WriteOptions write;
};

// Parses the next argument.
bool NextOptions(Options& options);

}  // namespace woad::web
