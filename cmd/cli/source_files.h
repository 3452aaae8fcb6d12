// The files that shaders import or include. A run reads each once, whatever its threads and
// variants.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace woad::cli {

class SourceFiles {
 public:
  // As ReadFile. The bytes last as long as this does.
  const std::string& Read(const std::string& path, size_t limit);
  // Without a byte-order mark. Nothing if there is no such file. Throws FileError.
  std::optional<std::string> ReadText(const std::filesystem::path& path, size_t limit);

 private:
  std::mutex mutex_;
  std::map<std::filesystem::path, std::string> files_;
};

}  // namespace woad::cli
