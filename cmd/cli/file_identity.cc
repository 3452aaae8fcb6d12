#include "cli/file_identity.h"

#ifdef _WIN32
#include <filesystem>
#else
#include <sys/stat.h>
#endif

namespace woad::cli {

#ifdef _WIN32

std::optional<FileIdentity> IdentifyFile(const std::string& path, std::FILE* /*stream*/) {
  std::error_code error;
  if (path == "-" || !std::filesystem::is_regular_file(path, error)) return std::nullopt;
  return std::filesystem::canonical(path, error).native();
}

#else

std::optional<FileIdentity> IdentifyFile(const std::string& path, std::FILE* stream) {
  struct stat status = {};
  const int result = path == "-" ? fstat(fileno(stream), &status) : stat(path.c_str(), &status);
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

#endif

}  // namespace woad::cli
