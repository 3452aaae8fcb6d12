// What the command needs of the operating system beyond standard C++.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace woad::cli {

// Makes the standard streams binary, and a closed pipe or a size limit an error, not a signal.
void PrepareStreams();

// Has the allocator keep what one translation frees, so that the next need not fault it in again.
void KeepFreedMemory();

bool IsTerminal(std::FILE* stream);

// Runs a program, with both of its output streams sent to the file `log`. True if it succeeds.
bool RunProgram(const std::vector<std::string>& words, const std::string& log);

}  // namespace woad::cli
