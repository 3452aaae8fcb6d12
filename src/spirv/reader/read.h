#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "woad/diagnostic.h"
#include "woad/options.h"

namespace woad::spirv {

// Reads a binary module of either byte order and any alignment. Null if it is refused. The module
// keeps its own copy of `name`. `split_samplers` gets a row for each sampler that the reader made.
std::unique_ptr<ir::Module> Read(std::string_view name, std::string_view bytes,
                                 const ReadOptions& options, std::vector<Diagnostic>& diagnostics,
                                 std::vector<BindingMove>& split_samplers);

}  // namespace woad::spirv
