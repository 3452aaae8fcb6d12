#include <cstdio>
#include <new>

#include "cli/arguments.h"
#include "cli/batch.h"
#include "cli/files.h"
#include "cli/run.h"
#include "cli/settings.h"
#include "cli/system.h"

namespace woad::cli {
namespace {

int RunCommand(const Arguments& arguments) {
  try {
    const bool succeeded = (arguments.run ? RunShader : TranslateAll)(ResolveSettings(arguments));
    return succeeded ? 0 : kExitRefused;
  } catch (const WrongUsage& error) {
    return UsageError(error.what());
  } catch (const FileError& error) {
    ReportError(error.what(), Settings{arguments});
    return kExitRefused;
  }
}

}  // namespace
}  // namespace woad::cli

int main(int argc, char** argv) try {
  using namespace woad::cli;
  PrepareStreams();
  KeepFreedMemory();
  Arguments arguments;
  if (const std::optional<int> exit_code = ParseArguments(argc, argv, arguments)) return *exit_code;
  return RunCommand(arguments);
} catch (const std::bad_alloc&) {
  std::fputs("woad: error: out of memory\n", stderr);
  return woad::cli::kExitRefused;
}
