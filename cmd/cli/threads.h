#pragma once

#include <algorithm>
#include <functional>
#include <thread>
#include <vector>

namespace woad::cli {

// What the value of --jobs asks for.
inline size_t ThreadCount(unsigned jobs) {
  return jobs != 0 ? jobs : std::thread::hardware_concurrency();
}

// Calls `work` on this thread and on others, `most` in all, and waits for them.
inline void RunOnThreads(unsigned jobs, size_t most, const std::function<void()>& work) {
  most = std::min(most, ThreadCount(jobs));
  std::vector<std::thread> others;
  try {
    while (others.size() + 1 < most) others.emplace_back(work);
  } catch (const std::exception&) {
    // There is no memory or permission for more threads, and those that started can do the work.
  }
  work();
  for (std::thread& other : others) other.join();
}

}  // namespace woad::cli
