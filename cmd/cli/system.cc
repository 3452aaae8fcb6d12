#include "cli/system.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include <cstdlib>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

extern char** environ;
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace woad::cli {

void KeepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kKeptBytes = 16 << 20;
  mallopt(M_TRIM_THRESHOLD, kKeptBytes);
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
#endif
}

#ifdef _WIN32

void PrepareStreams() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
}

bool IsTerminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

bool RunProgram(const std::vector<std::string>& words, const std::string& log) {
  // No path on Windows holds a quote. The shell strips the outer pair.
  std::string line = "\"";
  for (const std::string& word : words) line += '"' + word + "\" ";
  return std::system((line + ">\"" + log + "\" 2>&1\"").c_str()) == 0;
}

#else

void PrepareStreams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool IsTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

#ifdef __EMSCRIPTEN__

extern "C" int RunProgramInNode(const char* words, size_t size, const char* log);

bool RunProgram(const std::vector<std::string>& words, const std::string& log) {
  std::string joined;
  for (const std::string& word : words) joined += word + '\0';
  return RunProgramInNode(joined.data(), joined.size() - 1, log.c_str()) != 0;
}

#else

bool RunProgram(const std::vector<std::string>& words, const std::string& log) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

#endif
#endif

}  // namespace woad::cli
