#include <gtest/gtest.h>

#include <cfenv>
#include <functional>
#include <tuple>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include "api/every_call.h"

namespace woad {
namespace {

// The caller's modes and flags, as far as this system shows them.
auto State() {
  unsigned more = 0;
#if defined(__SSE__)
  more = _mm_getcsr();
#elif defined(__GLIBC__)
  more = fegetexcept();
#endif
  return std::tuple(std::fegetround(), std::fetestexcept(FE_ALL_EXCEPT), more);
}

void ExpectNoEffect(const std::function<void()>& set_mode) {
  for (const PublicCall& call : EveryPublicCall()) {
    const std::string expected = call.run();
    std::fesetenv(FE_DFL_ENV);
    set_mode();
    const auto before = State();
    const std::string actual = call.run();
    const auto after = State();
    std::fesetenv(FE_DFL_ENV);
    EXPECT_EQ(actual, expected) << call.name;
    EXPECT_EQ(after, before) << call.name;
  }
}

TEST(FloatEnvironment, RoundingHasNoEffect) {
  for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    ExpectNoEffect([=] { std::fesetround(mode); });
  }
}

TEST(FloatEnvironment, FlagsAreNeitherRaisedNorCleared) {
  ExpectNoEffect([] { std::feraiseexcept(FE_DIVBYZERO); });
}

#ifdef __SSE__
TEST(FloatEnvironment, FlushingSubnormalsHasNoEffect) {
  constexpr unsigned kFlushToZero = 0x8000;
  constexpr unsigned kDenormalsAreZero = 0x40;
  ExpectNoEffect([] { _mm_setcsr(_mm_getcsr() | kFlushToZero | kDenormalsAreZero); });
}
#endif

#ifdef __GLIBC__
TEST(FloatEnvironment, NothingTraps) {
  ExpectNoEffect([] { feenableexcept(FE_ALL_EXCEPT); });
}
#endif

}  // namespace
}  // namespace woad
