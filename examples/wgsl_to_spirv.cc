// The smallest use of the library: WGSL on standard input, SPIR-V on standard output.
#include <woad/render.h>
#include <woad/woad.h>

#include <cstdio>
#include <string>

int main() {
  std::string text;
  for (int c = std::getchar(); c != EOF; c = std::getchar()) text += static_cast<char>(c);

  const woad::ReadResult read = woad::ReadWgsl("input", text);
  std::fputs(woad::RenderDiagnostics(read.diagnostics, "input", text).c_str(), stderr);
  if (!read.module) return 1;

  const woad::WriteResult written = woad::Write(*read.module, {.format = woad::Format::kSpirv});
  std::fputs(woad::RenderDiagnostics(written.diagnostics, "input", text).c_str(), stderr);
  if (!written.ok()) return 1;

  const std::vector<uint32_t>& words = written.outputs[0].spirv;
  return std::fwrite(words.data(), sizeof(uint32_t), words.size(), stdout) == words.size() ? 0 : 1;
}
