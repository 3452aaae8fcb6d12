#include "bench/drivers/driver.h"

#include <iomanip>
#include <iostream>
#include <sstream>

#include "cli/files.h"

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    woad::bench::Request request;
    std::istringstream words(line);
    words >> request.target >> request.repeats >> std::quoted(request.path);
    for (std::pair<std::string, double> item; words >> item.first >> item.second;) {
      request.overrides.push_back(item);
    }
    request.bytes = woad::cli::ReadFile(request.path, request.bytes.max_size());
    // This first run also keeps a compiler's set-up out of the figures.
    if (woad::bench::Compile(request)) {
      const std::vector<double> numbers = woad::bench::Measure(request);
      std::cout << "ok" << std::fixed;
      for (const double number : numbers) std::cout << ' ' << number;
    } else {
      std::cout << "refused";
    }
    std::cout << '\n' << std::flush;
  }
}
