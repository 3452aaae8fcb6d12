// What the command calls the entry points of GLSL and HLSL outputs, in files, arrays and messages.
#pragma once

#include <set>
#include <string>

#include "woad/output.h"

namespace woad::cli {

// SPIR-V lets entry points of different stages share a name. The stage then tells them apart.
class EntryNames {
 public:
  void Add(const std::string& name) {
    if (!names_.insert(name).second) shared_.insert(name);
  }
  bool any_is_shared() const { return !shared_.empty(); }

  // `main`, or `main` and `vertex` with the separator between. Safe in a file name.
  std::string Escaped(const Output& output, char separator) const;
  // `'main'`, or `'main' (vertex)`.
  std::string Quoted(const Output& output) const;

 private:
  // Empty unless the name is shared.
  std::string StageOf(const OutputEntryPoint& entry) const;

  std::set<std::string> names_;
  std::set<std::string> shared_;
};

}  // namespace woad::cli
