// Files that are removed if SIGINT, SIGTERM or SIGHUP ends the program. Any thread may call these.
#pragma once

#include <cstdio>
#include <filesystem>

namespace woad::cli {

// Creates such a file, and opens it for writing. Returns null if the name is taken, and throws
// std::system_error for any other failure.
std::FILE* CreateRemovedOnSignal(const std::filesystem::path& path);

// For a file that has since been removed or renamed.
void ForgetRemovedOnSignal(const std::filesystem::path& path) noexcept;

}  // namespace woad::cli
