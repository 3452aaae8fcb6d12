#include "api/build.h"
#include "api/refusals.h"
#include "base/concat.h"
#include "base/counted.h"
#include "base/float_environment.h"
#include "ir/sampler_pairs.h"
#include "woad/wesl.h"
#if WOAD_SPIRV_READER
#include "spirv/reader/read.h"
#endif
#if WOAD_WGSL_READER
#include "wgsl/reader/read.h"
#endif

namespace woad {
namespace {

[[maybe_unused]] void Adopt(std::unique_ptr<ir::Module> m, const ReadOptions& options,
                            ReadResult& result) {
  if (!m) return;
  api::AssertValid(*m, "reading");
  if (!api::CheckWithheld(*m, options, result.diagnostics)) return result.split_samplers.clear();
  const Limits& limits = options.limits;
  if (ir::FindsSamplerPairsWithin(*m, limits.evaluation_steps)) {
    result.module.emplace(std::move(m));
    return;
  }
  result.split_samplers.clear();
  result.diagnostics.push_back(
      {.message = Concat("pairing textures with samplers passes the limit of ",
                         Counted(limits.evaluation_steps, "step"))});
}

}  // namespace

#if WOAD_WGSL_READER

ReadResult ReadWgsl(std::string_view name, std::string_view text, const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  ReadResult result;
  Adopt(wgsl::Read(name, text, nullptr, options, result.diagnostics), options, result);
  return result;
}

std::vector<Diagnostic> CheckWgslSyntax(std::string_view text, const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  std::vector<Diagnostic> diagnostics;
  wgsl::CheckSyntax(text, false, options, diagnostics);
  return diagnostics;
}

ReadResult ReadWesl(std::string_view name, std::string_view text, const ModuleLoader& modules,
                    const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  ReadResult result;
  Adopt(wgsl::Read(name, text, &modules, options, result.diagnostics), options, result);
  return result;
}

std::vector<Diagnostic> CheckWeslSyntax(std::string_view text, const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  std::vector<Diagnostic> diagnostics;
  wgsl::CheckSyntax(text, true, options, diagnostics);
  return diagnostics;
}

#else

ReadResult ReadWgsl(std::string_view, std::string_view text, const ReadOptions& options) {
  return {.diagnostics = CheckWgslSyntax(text, options)};
}

std::vector<Diagnostic> CheckWgslSyntax(std::string_view, const ReadOptions&) {
  return {api::LeftOut("WGSL reader", "WOAD_WGSL_READER")};
}

ReadResult ReadWesl(std::string_view name, std::string_view text, const ModuleLoader&,
                    const ReadOptions& options) {
  return ReadWgsl(name, text, options);
}

std::vector<Diagnostic> CheckWeslSyntax(std::string_view text, const ReadOptions& options) {
  return CheckWgslSyntax(text, options);
}

#endif

#if WOAD_SPIRV_READER

ReadResult ReadSpirv(std::string_view name, std::string_view bytes, const ReadOptions& options) {
  const DefaultFloatEnvironment float_environment;
  ReadResult result;
  Adopt(spirv::Read(name, bytes, options, result.diagnostics, result.split_samplers), options,
        result);
  return result;
}

#else

ReadResult ReadSpirv(std::string_view, std::string_view, const ReadOptions&) {
  return {.diagnostics = {api::LeftOut("SPIR-V reader", "WOAD_SPIRV_READER")}};
}

#endif

}  // namespace woad
