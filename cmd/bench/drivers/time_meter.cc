// Answers with the microseconds that each repeat took.
#include <chrono>

#include "bench/drivers/driver.h"

namespace woad::bench {

std::vector<double> Measure(const Request& request) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> microseconds(request.repeats);
  for (double& time : microseconds) {
    const Clock::time_point start = Clock::now();
    Compile(request);
    time = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
  }
  return microseconds;
}

}  // namespace woad::bench
