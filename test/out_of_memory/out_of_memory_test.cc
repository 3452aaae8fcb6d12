// Replaces the program's allocator with one that counts blocks, and fails on request.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <new>

#include "api/every_call.h"

namespace {

struct Heap {
  int64_t live_blocks = 0;
  uint64_t requests = 0;
  // The requests in this range fail.
  uint64_t first_failure = 0;
  uint64_t end_of_failures = 0;
};
thread_local Heap heap;

}  // namespace

[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  const uint64_t request = heap.requests++;
  if (request >= heap.first_failure && request < heap.end_of_failures) return nullptr;
  ++heap.live_blocks;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* block) noexcept {
  if (block != nullptr) --heap.live_blocks;
  std::free(block);
}
void* operator new(size_t size) {
  void* const block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
void* operator new[](size_t size) { return operator new(size); }
void operator delete(void* block, size_t /*size*/) noexcept { operator delete(block); }
void operator delete[](void* block) noexcept { operator delete(block); }
void operator delete[](void* block, size_t /*size*/) noexcept { operator delete(block); }

namespace woad {
namespace {

struct Attempt {
  bool threw = false;
  bool gave_expected = false;
  int64_t leaked_blocks = 0;
  uint64_t requests = 0;
};

Attempt Try(const PublicCall& call, const std::string& expected, uint64_t first, uint64_t end) {
  Attempt attempt;
  heap = {.first_failure = first, .end_of_failures = end};
  try {
    attempt.gave_expected = call.run() == expected;
  } catch (const std::bad_alloc&) {
    attempt.threw = true;
  }
  attempt.leaked_blocks = heap.live_blocks;
  attempt.requests = heap.requests;
  heap = {};
  return attempt;
}

// `failures` allocations in a row fail, starting at each in turn.
void FailEachAllocation(uint64_t failures) {
  for (const PublicCall& call : EveryPublicCall()) {
    SCOPED_TRACE(call.name);
    const std::string expected = call.run();
    const uint64_t requests = Try(call, expected, 0, 0).requests;
    uint64_t thrown = 0;
    for (uint64_t first = 0; first < requests; ++first) {
      const Attempt attempt = Try(call, expected, first, first + failures);
      // A stable sort can do without its buffer.
      ASSERT_TRUE(attempt.threw || attempt.gave_expected) << "allocation " << first;
      ASSERT_EQ(attempt.leaked_blocks, 0) << "allocation " << first;
      thrown += attempt.threw ? 1 : 0;
    }
    EXPECT_GT(thrown, requests / 2);
    EXPECT_EQ(call.run(), expected);
  }
}

TEST(OutOfMemory, AnyOneAllocationMayFail) { FailEachAllocation(1); }

TEST(OutOfMemory, AllAllocationsFromAnyOneOnMayFail) { FailEachAllocation(UINT32_MAX); }

}  // namespace
}  // namespace woad
