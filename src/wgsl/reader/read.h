#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "woad/diagnostic.h"
#include "woad/wesl.h"

namespace woad::wgsl {

// Null if the text is refused. The module keeps its own copy of `name` and `text`.
// With `modules`, the text is WESL.
std::unique_ptr<ir::Module> Read(std::string_view name, std::string_view text,
                                 const ModuleLoader* modules, const ReadOptions& options,
                                 std::vector<Diagnostic>& diagnostics);

// Checks only the grammar.
bool CheckSyntax(std::string_view text, bool is_wesl, const ReadOptions& options,
                 std::vector<Diagnostic>& diagnostics);

}  // namespace woad::wgsl
