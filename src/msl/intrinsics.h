// What MSL has and the IR lacks. msl/spellings.cc says how each is written.
#pragma once

#include <cstdint>

namespace woad::msl {

enum class Intrinsic : uint8_t {
  // Pointers: to a vector of three as a packed one, and to one scalar of a vector or scalar.
  kAsPacked,
  kComponent,
  kVolatileComponent,
  // These give their second result through a pointer, the second operand.
  kFrexp,
  kCompareExchange,
  // Of 64 bits, with no result.
  kAtomicMin,
  kAtomicMax,
  kTextureFence,
  kClampedLevel,
  kUnclampedLevel,
  kDiscardFragment,
  kSamplePosition,
  kInterpolateAtCenter,
  // It also takes the size of the SIMD-group.
  kBallot,
  // A matrix or a pointer to one comes first.
  kSimdgroupLoad,
  kSimdgroupStore,
  kSimdgroupMultiplyAdd,
  // A zero whose value Metal's compiler cannot know.
  kOpaqueZero,
};

}  // namespace woad::msl
