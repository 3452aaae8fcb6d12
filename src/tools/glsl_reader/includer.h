#pragma once

#include <glslang/Public/ShaderLang.h>

#include <deque>
#include <exception>
#include <set>

#include "woad/glsl.h"

namespace woad::tools {

// Answers the `#include`s of one shader.
class Includer : public glslang::TShader::Includer {
 public:
  // glslang cannot be unwound, so what the loader throws is put in `thrown`.
  Includer(const GlslLoader& loader, const Limits& limits, std::exception_ptr& thrown)
      : loader_(loader), limits_(limits), thrown_(thrown) {}

  IncludeResult* includeLocal(const char* name, const char* includer, size_t depth) override {
    return Include(name, includer, depth, true);
  }
  IncludeResult* includeSystem(const char* name, const char* includer, size_t depth) override {
    return Include(name, includer, depth, false);
  }
  void releaseInclude(IncludeResult* /*result*/) override {}

 private:
  IncludeResult* Include(const char* name, const char* includer, size_t depth, bool is_quoted);
  IncludeResult* Keep(const std::string& name, std::string text);

  const GlslLoader& loader_;
  const Limits& limits_;
  std::exception_ptr& thrown_;
  size_t bytes_ = 0;
  std::set<std::string> included_once_;
  std::deque<std::string> texts_;
  std::deque<IncludeResult> results_;
};

// The start of the first line of `text` that is the directive `#name`, and where its operands
// start.
std::optional<std::pair<size_t, size_t>> FindDirective(std::string_view text, std::string_view name,
                                                       size_t from = 0);

}  // namespace woad::tools
