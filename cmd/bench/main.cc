// woad-bench FILE TARGET ITERATIONS prints the median time of a whole translation, in microseconds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "bench/translate.h"
#include "cli/files.h"

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  using woad::bench::kTargets;
  if (argc != 4 || !kTargets.contains(argv[2]) || std::atoi(argv[3]) < 1) {
    std::fputs("usage: woad-bench FILE FORMAT|none ITERATIONS\n", stderr);
    return 2;
  }
  const std::string path = argv[1];
  const std::optional<woad::Format> format = kTargets.at(argv[2]);
  std::string bytes;
  try {
    bytes = woad::cli::ReadFile(path, woad::Limits{}.input_bytes);
  } catch (const woad::cli::FileError& error) {
    std::fprintf(stderr, "woad-bench: error: %s\n", error.what());
    return 1;
  }

  std::vector<double> microseconds(static_cast<size_t>(std::atoi(argv[3])));
  for (double& time : microseconds) {
    const Clock::time_point start = Clock::now();
    const std::string failure = woad::bench::Translate(path, bytes, format);
    time = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
    if (!failure.empty()) {
      std::fputs(failure.c_str(), stderr);
      return 1;
    }
  }
  std::sort(microseconds.begin(), microseconds.end());
  const size_t count = microseconds.size();
  std::printf("%.1f\n", (microseconds[(count - 1) / 2] + microseconds[count / 2]) / 2);
  return 0;
}
