// Reading files, and replacing them so that no failure leaves half of one. The path "-" is standard
// input or output.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace woad::cli {

struct FileError : std::runtime_error {
  using runtime_error::runtime_error;
};

// Refuses a file of more than `limit` bytes, without reading the rest.
std::string ReadFile(const std::string& path, size_t limit);

// Windows tools often save text as UTF-16.
bool IsUtf16(std::string_view bytes);
inline constexpr const char* kSaveAsUtf8 = "the file is UTF-16; save it as UTF-8";

inline std::string_view WithoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

// A file under a fresh name. Unless it has been renamed, it is removed at the end, or when a signal
// ends the program.
class TemporaryFile {
 public:
  TemporaryFile() = default;
  // Throws std::system_error.
  TemporaryFile(const std::filesystem::path& folder, std::string_view bytes);
  TemporaryFile(TemporaryFile&& other) noexcept { path_.swap(other.path_); }
  TemporaryFile& operator=(TemporaryFile&& other) noexcept {
    path_.swap(other.path_);
    return *this;
  }
  ~TemporaryFile();

  const std::filesystem::path& path() const { return path_; }
  void RenameTo(const std::filesystem::path& destination);

 private:
  std::filesystem::path path_;
};

// New contents for a file, written beside it until Commit replaces it. A device or pipe
// cannot be replaced, so Commit writes to it.
class PendingFile {
 public:
  PendingFile(std::string path, std::string bytes);

  const std::string& path() const { return path_; }
  void Commit();

 private:
  std::string path_;
  std::string bytes_;
  // With links followed. Empty unless a regular file is already there.
  std::filesystem::path replaces_;
  TemporaryFile temporary_;
};

}  // namespace woad::cli
