#pragma once

#include <chrono>
#include <cstdio>

#include "cli/system.h"

namespace woad::cli {

// A count on the terminal's last line, once a run has lasted long enough to be noticed.
class Progress {
 public:
  explicit Progress(const char* things) : things_(things) {}
  ~Progress() { Erase(); }

  void Show(size_t done, size_t total) {
    if (!enabled_ || total < 2 || Clock::now() < next_) return;
    next_ = Clock::now() + std::chrono::milliseconds(100);
    std::fprintf(stderr, "\r%zu of %zu %s\x1b[K", done, total, things_);
    shown_ = true;
  }

  void Erase() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
  }

 private:
  using Clock = std::chrono::steady_clock;

  const char* things_;
  bool enabled_ = IsTerminal(stderr);
  bool shown_ = false;
  Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(500);
};

}  // namespace woad::cli
