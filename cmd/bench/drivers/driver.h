// A driver is one compiler linked with one meter, and answers scripts/bench line by line.
//
// A request is TARGET REPEATS "PATH" [OVERRIDE VALUE]..., and its answer is "refused", or "ok" and
// the meter's numbers.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace woad::bench {

struct Request {
  std::string target;
  size_t repeats = 0;
  std::string path;
  std::string bytes;
  std::vector<std::pair<std::string, double>> overrides;
};

// The compiler: translates once, frees the result, and returns whether the shader was accepted.
bool Compile(const Request& request);

// The meter. The compiler has already accepted this request.
std::vector<double> Measure(const Request& request);

}  // namespace woad::bench
