// `--host-header`: a shader's buffer types and constants, for C11 and C++11.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "woad/reflection.h"

namespace woad::cli {

// What the header says of one shader. It is plain data, so that any thread can make it.
struct HostInterface {
  // Every name starts with this.
  std::string prefix;
  Reflection reflection;
  std::vector<Constant> constants;
  // Those of targets that number bindings anew. They have no code.
  std::vector<std::pair<Format, Output>> outputs;
};

std::string HostHeader(std::span<const HostInterface> shaders);

}  // namespace woad::cli
