// One translation by woad, as every benchmark counts it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/wesl_bundle.h"
#include "woad/formats.h"
#include "woad/render.h"
#include "woad/woad.h"

namespace woad::bench {

// The target "none" stops after reading.
inline const std::map<std::string, std::optional<Format>> kTargets = [] {
  std::map<std::string, std::optional<Format>> targets = {{"none", std::nullopt}};
  for (const Format format : NamedValues<Format>()) targets.emplace(NameOf(format), format);
  return targets;
}();

inline ReadResult Read(const std::string& path, const std::string& bytes) {
  if (path.ends_with(".wesl")) return ReadWeslBundle(path, bytes);
  return path.ends_with(".spv") ? ReadSpirv(path, bytes) : ReadWgsl(path, bytes);
}

// Returns the diagnostics of a failure, and otherwise nothing.
inline std::string Translate(const std::string& path, const std::string& bytes,
                             std::optional<Format> format,
                             std::vector<OverrideValue> overrides = {}, bool desktop = false) {
  const bool is_spirv = path.ends_with(".spv");
  const std::string_view text = is_spirv ? std::string_view() : bytes;
  const ReadResult read = Read(path, bytes);
  if (!read.module) return RenderDiagnostics(read.diagnostics, path, text);
  if (!format) return {};
  // SPIR-V cannot hold the diagnostic filter that the same shader in WGSL would start with.
  const WriteResult written =
      Write(*read.module, {.format = *format,
                           .overrides = std::move(overrides),
                           .glsl = {.desktop = desktop, .first_vertex = true},
                           .wgsl = {.allow_non_uniform_derivatives = is_spirv}});
  return written.ok() ? "" : RenderDiagnostics(written.diagnostics, path, text);
}

}  // namespace woad::bench
