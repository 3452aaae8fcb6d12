#include "cli/source_files.h"

#include "cli/files.h"

namespace woad::cli {

namespace fs = std::filesystem;

const std::string& SourceFiles::Read(const std::string& path, size_t limit) {
  const std::lock_guard lock(mutex_);
  const auto found = files_.find(path);
  return found != files_.end() ? found->second : files_[path] = ReadFile(path, limit);
}

std::optional<std::string> SourceFiles::ReadText(const fs::path& path, size_t limit) {
  // Any other error shows when the file is read.
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found || type == fs::file_type::directory ||
      error == std::errc::filename_too_long) {
    return std::nullopt;
  }
  const std::string& bytes = Read(path.string(), limit);
  if (IsUtf16(bytes)) throw FileError(path.string() + ": " + kSaveAsUtf8);
  return std::string(WithoutByteOrderMark(bytes));
}

}  // namespace woad::cli
