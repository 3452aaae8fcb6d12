#include <new>

#include "cli/arguments.h"
#include "cli/batch.h"
#include "cli/files.h"
#include "cli/run.h"
#include "cli/settings.h"
#include "cli/system.h"

int main(int argc, char** argv) {
  using namespace woad::cli;
  PrepareStreams();
  KeepFreedMemory();
  Arguments arguments;
  if (const std::optional<int> exit_code = ParseArguments(argc, argv, arguments)) return *exit_code;
  try {
    return (arguments.run ? RunShader : TranslateAll)(ResolveSettings(arguments)) ? 0
                                                                                  : kExitRefused;
  } catch (const WrongUsage& error) {
    return UsageError(error.what());
  } catch (const FileError& error) {
    ReportError(error.what(), Settings{arguments});
    return kExitRefused;
  } catch (const std::bad_alloc&) {
    ReportError("out of memory", Settings{arguments});
    return kExitRefused;
  }
}
