// Tells whether two paths lead to one file, whatever links and spellings they go by.
#pragma once

#include <cstdio>
#include <optional>
#include <string>

#ifndef _WIN32
#include <cstdint>
#include <utility>
#endif

namespace woad::cli {

#ifdef _WIN32
// The canonical path.
using FileIdentity = std::wstring;
#else
// The device and the inode.
using FileIdentity = std::pair<uint64_t, uint64_t>;
#endif

// Nothing unless a regular file is there. The path "-" is `stream`.
std::optional<FileIdentity> IdentifyFile(const std::string& path, std::FILE* stream);

}  // namespace woad::cli
