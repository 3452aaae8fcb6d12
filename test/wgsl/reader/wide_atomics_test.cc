#include "wgsl/reader/reading.h"

namespace woad::test {
namespace {

TEST(WideAtomics, HaveOnlyMinimumAndMaximumInStorage) {
  const std::string head = R"(enable atomic_vec2u_min_max;
    struct Pixel { nearest: atomic<vec2u>, count: atomic<u32> }
    @group(0) @binding(0) var<storage, read_write> s: Pixel;)";
  ExpectVerdicts({
      {head + "const_assert true; fn f() { atomicStoreMin(&s.nearest, vec2(1, 2)); }"},
      {head + "fn f() { _ = atomicStoreMax(&s.nearest, vec2u()); }", "has no result"},
      {head + "fn f() { atomicStoreMax(&s.count, 1u); }", "'atomicStoreMax' cannot be"},
      {head + "fn f() { _ = atomicLoad(&s.nearest); }", "'atomicLoad' cannot be"},
      {head + "fn f() { atomicMax(&s.nearest, vec2u()); }", "'atomicMax' cannot be"},
      {head + "var<workgroup> w: array<Pixel, 2>;", "only in 'var<storage, read_write>'"},
      {head + "fn f(p: ptr<workgroup, atomic<vec2u>>) {}", "only in 'var<storage, read_write>'"},
      {head + "alias A = atomic<vec2i>;", "an atomic holds"},
      {"alias A = atomic<vec2u>;", "needs 'enable atomic_vec2u_min_max;'"},
      {"requires atomic_vec2u_min_max;", "goes with 'enable'"},
  });
}

}  // namespace
}  // namespace woad::test
