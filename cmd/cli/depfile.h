// Dependencies, as Make and Ninja read them.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace woad::cli {

class Depfile {
 public:
  // `imports` are the files that the input led to. Throws FileError for a path that the format
  // cannot hold.
  void AddRule(const std::vector<std::string>& outputs, const std::string& input,
               const std::set<std::string>& imports);

  std::string Text() const;

 private:
  std::string rules_;
  std::set<std::string> imports_;
};

}  // namespace woad::cli
