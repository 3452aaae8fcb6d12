// woad-bench FILE TARGET ITERATIONS prints the median time of a whole translation, in microseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/files.h"
#include "woad/render.h"
#include "woad/woad.h"

namespace {

using Clock = std::chrono::steady_clock;

// With no format, stops after reading.
bool Translate(const std::string& path, const std::string& bytes,
               std::optional<woad::Format> format) {
  const bool is_spirv = path.ends_with(".spv");
  const auto report = [&](const std::vector<woad::Diagnostic>& diagnostics) {
    std::fputs(woad::RenderDiagnostics(diagnostics, path, is_spirv ? "" : bytes).c_str(), stderr);
    return false;
  };
  const woad::ReadResult read =
      is_spirv ? woad::ReadSpirv(path, bytes) : woad::ReadWgsl(path, bytes);
  if (!read.module) return report(read.diagnostics);
  if (!format) return true;
  // A SPIR-V file has no way to hold the filter that its WGSL twin would start with.
  const woad::WriteResult written = woad::Write(
      *read.module, {.format = *format, .wgsl = {.allow_non_uniform_derivatives = is_spirv}});
  return written.ok() || report(written.diagnostics);
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, std::optional<woad::Format>> targets = {
      {"spirv", woad::Format::kSpirv}, {"glsl", woad::Format::kGlsl},
      {"hlsl", woad::Format::kHlsl},   {"hlsl-fxc", woad::Format::kHlslFxc},
      {"wgsl", woad::Format::kWgsl},   {"none", std::nullopt}};
  if (argc != 4 || !targets.contains(argv[2]) || std::atoi(argv[3]) < 1) {
    std::fputs("usage: woad-bench FILE spirv|glsl|hlsl|hlsl-fxc|wgsl|none ITERATIONS\n", stderr);
    return 2;
  }
  const std::string path = argv[1];
  const std::optional<woad::Format> format = targets.at(argv[2]);
  std::string bytes;
  try {
    bytes = woad::cli::ReadFile(path, woad::Limits{}.input_bytes);
  } catch (const woad::cli::FileError& error) {
    std::fprintf(stderr, "woad-bench: error: %s\n", error.what());
    return 1;
  }

  std::vector<double> microseconds(static_cast<size_t>(std::atoi(argv[3])));
  for (double& time : microseconds) {
    const Clock::time_point start = Clock::now();
    if (!Translate(path, bytes, format)) return 1;
    time = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
  }
  std::sort(microseconds.begin(), microseconds.end());
  const size_t count = microseconds.size();
  std::printf("%.1f\n", (microseconds[(count - 1) / 2] + microseconds[count / 2]) / 2);
  return 0;
}
