// Integers of other widths and float atomics give the same bytes in WGSL as in the IR.
#include <gmock/gmock.h>

#include <algorithm>

#include "base/concat.h"
#include "wgsl/writer/lowering_testing.h"

namespace woad::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void ExpectSameBytes(const std::string& ir, const Bindings& bindings) {
  const Bindings before = RunToEnd(ReadIr(ir), bindings);
  const Bindings after = RunWgsl(WriteWgsl(ir), bindings);
  bool wrote = false;
  for (size_t i = 0; i < before.buffers.size(); ++i) {
    wrote |= before.buffers[i].bytes != bindings.buffers[i].bytes;
    const std::vector<uint32_t> expected = ItemsOf(before.buffers[i]);
    const std::vector<uint32_t> got = ItemsOf(after.buffers[i]);
    const size_t at = std::ranges::mismatch(expected, got).in1 - expected.begin();
    ASSERT_EQ(at, expected.size()) << expected[at] << " became " << got[at] << " in\n" << ir;
  }
  EXPECT_TRUE(wrote) << ir;
}

// Every pair of these is tried. The low bits of most are edges of the narrower types.
const std::vector<uint64_t> kEdges = {0,
                                      1,
                                      2,
                                      7,
                                      31,
                                      32,
                                      33,
                                      63,
                                      0x7F,
                                      0x80,
                                      0xFF,
                                      0x7FFF,
                                      0x8000,
                                      0xFFFF,
                                      0x7FFFFFFF,
                                      0x80000000,
                                      0xFFFFFFFF,
                                      0x100000000,
                                      0x100000100000001,
                                      0x123456789ABCDEF1,
                                      0x7FFFFFFFFFFFFFFF,
                                      0x8000000000000000,
                                      0x8000008000000001,
                                      ~uint64_t{2},
                                      ~uint64_t{0}};

// `body` computes %r from %x and %y, which are of `type`, and from the u32 %n.
void ExpectSameResults(const std::string& type, const std::string& body) {
  const size_t count = kEdges.size();
  const std::string ir = Concat("enable f16\n", R"(
    var<storage, read> %in: array<u64> @binding(0, 0)
    var<storage, read_write> %out: array<u64> @binding(0, 1)
    fn main(%id: vec3u @builtin(local_invocation_id), %at: u32 @builtin(local_invocation_index)) @compute @workgroup_size(25u, 25u, 1u) {
      %i = access %id, 0u; %pi = access %in, %i; %first = load %pi
      %j = access %id, 1u; %pj = access %in, %j; %second = load %pj
      %n = convert<u32> %second
      %x = convert<)",
                                type, "> %first; %y = convert<", type, "> %second\n", body, R"(
      %wide = convert<u64> %r; %p = access %out, %at; store %p, %wide
    })");
  ExpectSameBytes(ir, {.buffers = {{{0, 0}, BytesOf(kEdges)},
                                   {{0, 1}, std::vector<uint8_t>(8 * count * count, 0xA5)}}});
}

class LoweredInteger : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Types, LoweredInteger,
                         testing::Values("i8", "u8", "i16", "u16", "i64", "u64"));

TEST_P(LoweredInteger, Computes) {
  for (const char* op :
       {"add", "subtract", "multiply", "divide", "remainder", "and", "or", "xor", "equal",
        "not_equal", "less", "less_equal", "greater", "greater_equal", "min", "max"}) {
    ExpectSameResults(GetParam(), Concat("%r = ", op, " %x, %y"));
  }
  for (const char* rest :
       {"complement %x", "abs %x", "shift_left %x, %n", "shift_right %x, %n", "clamp %y, %x, %y",
        "subgroupAdd %x", "subgroupMul %x", "subgroupMax %x", "subgroupExclusiveMin %x",
        "subgroupExclusiveAnd %x", "subgroupXor %x", "subgroupShuffleXor %x, 1u"}) {
    ExpectSameResults(GetParam(), Concat("%r = ", rest));
  }
  if (GetParam()[0] == 'u') return;
  ExpectSameResults(GetParam(), "%r = negate %x");
  ExpectSameResults(GetParam(), "%r = sign %x");
}

TEST_P(LoweredInteger, ComputesOnVectors) {
  const std::string& type = GetParam();
  ExpectSameResults(type, Concat("%a = construct<vec2<", type, ">> %x, %y; %b = construct<vec3<",
                                 type, ">> %y, %a; %c = construct<vec3<", type, R"(>> %x
    %d = multiply %b, %y; %e = swizzle zxy %d; %f = less %e, %c; %g = select %e, %b, %f
    %counts = construct<vec3u> %n, 1u, 33u; %h = shift_right %g, %counts
    %v = var %h; %k = remainder %n, 3u; %lane = access %v, %k; store %lane, %x
    %w = load %v; %r = dot %w, %c)"));
}

TEST_P(LoweredInteger, Converts) {
  const std::string& type = GetParam();
  for (const char* to : {"bool", "i8", "u8", "i16", "u16", "i32", "u32", "i64"})
    ExpectSameResults(type, Concat("%r = convert<", to, "> %x"));
  ExpectSameResults(type, "%f = convert<f32> %x; %r = bitcast<u32> %f");
  for (const char* scale : {"0.75f", "-3e10f"}) {
    ExpectSameResults(type, Concat("%f = convert<f32> %x; %g = multiply %f, ", scale,
                                   "; %r = convert<", type, "> %g"));
  }
  ExpectSameResults(
      type, Concat("%s = convert<i16> %x; %h = convert<f16> %s; %r = convert<", type, "> %h"));
}

TEST(LoweredInteger, Bitcasts) {
  ExpectSameResults("u32",
                    "%a = bitcast<vec4<i8>> %x; %b = swizzle wxzy %a\n"
                    "%c = bitcast<vec2<u16>> %b; %r = access %c, 1u");
  ExpectSameResults("i64",
                    "%a = bitcast<vec4<i16>> %x; %b = swizzle wxzy %a; %r = bitcast<u64> %b");
  ExpectSameResults("i64",
                    "%a = construct<vec2<i64>> %x, %y; %b = bitcast<vec4i> %a\n"
                    "%c = swizzle wxzy %b; %d = bitcast<vec2<u64>> %c; %r = access %d, 0u");
  ExpectSameResults("u16",
                    "%a = and %x, 49151su; %h = bitcast<f16> %a; %g = negate %h\n"
                    "%b = bitcast<vec2<i8>> %g; %r = bitcast<i16> %b");
}

std::vector<uint8_t> Counting(size_t size) {
  std::vector<uint8_t> bytes(size);
  for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<uint8_t>((i * 37 + 5) & 0xBB);
  return bytes;
}

TEST(WordBuffers, NeighboursWriteTheirOwnBytesWithoutARace) {
  ExpectSameBytes(R"(enable f16
    struct $Item { tag: i8, scale: f16, bytes: array<u8, 3>, pair: vec2<i16>, id: u64, x: f32 }
    struct $Data { first: u8, count: atomic<i32>, odd: array<u8, 9>, items: array<$Item, 8> }
    struct $Source { pad: u16, items: array<$Item, 2> }
    var<storage, read_write> %data: $Data @binding(0, 0)
    var<uniform> %source: $Source @binding(0, 1)
    fn put(%to: ptr<storage, $Item, read_write>, %item: $Item) { store %to, %item }
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(8u, 1u, 1u) {
      %k = and %i, 1u; %from = access %source, 1u; %p = access %from, %k; %item = load %p
      %items = access %data, 3u; %to = access %items, %i; call put %to, %item
      %bytes = access %p, 2u; %q = access %bytes, %k; %byte = load %q
      %odd = access %data, 2u; %next = add %i, 1u; %own = access %odd, %next; store %own, %byte
      %tag = access %item, 0u; %signed = convert<i32> %tag; %count = access %data, 1u
      %old = atomicMin %count, -2147483647i
      %swap = atomicCompareExchangeWeak %count, 1i, %signed
    })",
                  {.buffers = {{{0, 0}, Counting(280)}, {{0, 1}, Counting(80)}}});
}

TEST(WordBuffers, AnArrayOfBytesHasTheLengthThatTheHostGives) {
  const Output output = WriteWgsl(R"(
    struct $Text { length: u32, flag: u8, bytes: array<u8> }
    var<storage, read_write> %text: $Text @binding(0, 0)
    fn main() @compute @workgroup_size(1u, 1u, 1u) {
      %bytes = access %text, 2u; %n = arrayLength %bytes; %p = access %text, 0u; store %p, %n
    })");
  EXPECT_EQ(output.bindings.at(0).form, BindingForm::kWords);
  const auto bytes = [](const InternalValue&) { return std::vector<uint32_t>{11}; };
  EXPECT_THAT(
      ItemsOf(RunWgsl(output, {{Words(0, {0, 0, 0}), InternalValues(output, bytes)}}).buffers[0]),
      ElementsAre(6, 0, 0));
}

TEST(FloatAtomics, GiveTheSameFloats) {
  ExpectSameBytes(R"(
    var<storage, read_write> %a: array<atomic<f32>, 5> @binding(0, 0)
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(8u, 1u, 1u) {
      %f = convert<f32> %i; %x = subtract %f, 2.5f
      %p0 = access %a, 0u; %sum = atomicFloatAdd %p0, %x
      %p1 = access %a, 1u; %least = atomicFloatMin %p1, %x
      %p2 = access %a, 2u; %most = atomicFloatMax %p2, %x
      %first = equal %i, 0u
      if %first {
        %p3 = access %a, 3u; %old = atomicFloatExchange %p3, %x
        %p4 = access %a, 4u; %own = atomicFloatLoad %p4; %both = add %old, %own
        atomicFloatStore %p4, %both
      }
    })",
                  {.buffers = {{{0, 0}, BytesOf<float>({1, -1, -1, 7, 9})}}});
}

TEST(LoweredInteger, OverridesAreNarrowedOrFixed) {
  const std::string ir = R"(
    override %small: i8 = -3bi @id(0)
    override %large: u64 = 4294967295lu @id(1)
    override %.1: u64 { %1 = convert<u64> %small; %2 = multiply %large, %1; yield %2 }
    var<storage, read_write> %out: u64 @binding(0, 0)
    fn main() @compute @workgroup_size(1u, 1u, 1u) { store %out, %.1 })";
  ExpectSameBytes(ir, {.buffers = {Words(0, {0, 0})}});
  EXPECT_THAT(ToWgsl(ReadIr(ir)), HasSubstr("override 'large' has 64 bits"));
}

TEST(LoweredInteger, WorkgroupMemoryIsCountedAsWidened) {
  const Output output = WriteWgsl(R"(
    var<workgroup> %bytes: array<u8, 64>
    fn main() @compute @workgroup_size(1u, 1u, 1u) { %p = access %bytes, 1u; store %p, 1bu })");
  EXPECT_EQ(output.entry_points.at(0).workgroup_memory_bytes, 256);
}

TEST(LoweredInteger, AnAttributeIsTruncated) {
  EXPECT_THAT(ToWgsl(ReadIr(R"(
    fn main(%a: vec4<u16> @location(0)) -> vec4f @builtin(position) @vertex {
      %f = convert<vec4f> %a; return %f
    })")),
              HasSubstr("a & vec4u(65535"));
}

}  // namespace
}  // namespace woad::test
