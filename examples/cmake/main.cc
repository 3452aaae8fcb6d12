// Prints as HLSL the SPIR-V that the build embedded.
#include <woad/woad.h>

#include <cstdio>

#include "double.spv.h"

int main() {
  const woad::ReadResult read =
      woad::ReadSpirv("double", {reinterpret_cast<const char*>(double_spv), sizeof(double_spv)});
  if (!read.module) return 1;
  const woad::WriteResult hlsl = woad::Write(*read.module, {.format = woad::Format::kHlsl});
  if (!hlsl.ok()) return 1;
  std::fputs(hlsl.outputs[0].text.c_str(), stdout);
  return 0;
}
