// What SPIR-V can say and WGSL cannot: it is kept in another form, or refused by name.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/concat.h"
#include "wgsl/writer/wgsl_testing.h"
#include "woad/reflection.h"

namespace woad::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

template <typename... Pieces>
std::string FromIr(const Pieces&... pieces) {
  return ToWgsl(ReadIr(Concat(pieces...)));
}

auto Refused(const std::string& why) { return AllOf(StartsWith("error: "), HasSubstr(why)); }

TEST(VulkanMeaning, ShufflesByAVaryingOperandComputeTheirId) {
  const std::string wgsl = FromIr(R"(var<storage, read_write> %o: vec4u @binding(0, 0)
    fn mix(%x: u32) {
      %1 = subgroupShuffleXor %x, %x; %2 = subgroupShuffleUp %x, %x; %3 = subgroupShuffleDown %x, %x
      %4 = subgroupShuffleXor %x, 1u; %5 = construct<vec4u> %1, %2, %3, %4; store %o, %5
    }
    fn main(%i: u32 @builtin(local_invocation_index)) @compute { call mix %i })");
  EXPECT_THAT(wgsl, HasSubstr("o = vec4u(subgroupShuffle(x, subgroup_invocation_id ^ x), "
                              "subgroupShuffle(x, subgroup_invocation_id - x), "
                              "subgroupShuffle(x, subgroup_invocation_id + x), "
                              "subgroupShuffleXor(x, 1u));"));
  EXPECT_THAT(wgsl, HasSubstr("{ subgroup_invocation_id = subgroup_invocation_id_1; "));
}

TEST(VulkanMeaning, BlendSourcesGetOneType) {
  const auto outputs = [](std::string_view members, std::string_view values) {
    return FromIr("enable f16\nstruct $Out { ", members,
                  " }\nfn main() -> $Out @fragment { return $Out(", values, ") }");
  };
  EXPECT_THAT(outputs("a: f16 @location(0) @blend_src(0), b: vec3f @location(0) @blend_src(1)",
                      "2h, vec3f(3f)"),
              HasSubstr("return Out(vec3f(2.0, 0.0, 0.0), vec3f(3.0));"));
  EXPECT_THAT(outputs("b: vec2f @location(0) @blend_src(1)", "vec2f(3f)"),
              HasSubstr("@blend_src(1) b: vec2f, @location(0) @blend_src(0) source0: vec2f,"));
  EXPECT_THAT(
      outputs("a: i32 @location(0) @blend_src(0), b: f32 @location(0) @blend_src(1)", "1i, 1f"),
      Refused("made of i32 and f32"));
}

TEST(VulkanMeaning, NonFiniteDefaultsKeepTheirIdAndValue) {
  const std::string written = FromIr(R"(override %far: f32 = f32(0xff800000) @id(3)
    var<storage, read_write> %o: u32 @binding(0, 0)
    fn main() @compute { %1 = bitcast<u32> %far; store %o, %1 })");
  EXPECT_THAT(written, StartsWith("warning: the default of override 'far' is minus infinity"));
  EXPECT_THAT(written, HasSubstr("@id(3) override far: f32 = -3.4027e+38;"));
  EXPECT_THAT(
      written,
      HasSubstr("let _1 = 4286578688u; return select(far, bitcast<f32>(_1), far == -3.4027e+38);"));
  EXPECT_THAT(written, HasSubstr("o = bitcast<u32>(value_of_far());"));
}

TEST(VulkanMeaning, WarnsOfLargePushConstantsAndOfPrecise) {
  const auto push = [](std::string_view more) {
    return FromIr(
        "struct $P { m: mat4x4f", more, " }\nvar<immediate> %p: $P\n",
        "fn main() -> vec4f @location(0) @fragment { %1 = access %p, 0u; %2 = access %1, 0u; "
        "%3 = load %2; return %3 }");
  };
  EXPECT_THAT(push(""), Not(HasSubstr("warning")));
  EXPECT_THAT(push(", more: f32"), AllOf(HasSubstr("80 bytes"), HasSubstr("--immediate-buffer")));
  EXPECT_THAT(FromIr("fn f(%x: f32) -> f32 { %1 = add %x, %x @precise; return %1 }"),
              StartsWith("warning: WGSL has no 'precise'"));
}

std::string Kernel(std::string_view qualifier, std::string_view body) {
  return FromIr("struct $B { a: u32, b: u32, flag: atomic<u32>, value: atomic<u32> }\n",
                "var<storage, read_write> %s: $B @binding(0, 0) ", qualifier, R"(
    var<workgroup> %w: u32
    fn main(%i: u32 @builtin(local_invocation_index)) @compute @workgroup_size(4u) {
      %a = access %s, 0u; %b = access %s, 1u; %flag = access %s, 2u; %value = access %s, 3u
      %first = equal %i, 0u
      )",
                body, " }");
}

TEST(VulkanMeaning, ValuesCannotPassBetweenWorkgroups) {
  EXPECT_THAT(Kernel("@coherent", "%1 = load %a; store %a, %1"), Refused("'s', which is coherent"));
  EXPECT_THAT(Kernel("@volatile", "%1 = load %a; store %a, %1"), Refused("'s', which is volatile"));
  EXPECT_THAT(Kernel("@coherent", "%1 = load %a; store %b, %1"), HasSubstr("s.b = s.a;"));
  const auto through_atomics = [](std::string_view scope) {
    return Kernel("", Concat("%1 = atomicAdd %flag, 1u; control_barrier ", scope,
                             ", storage; %2 = atomicLoad %value; %3 = add %1, %2; store %a, %3"));
  };
  EXPECT_THAT(through_atomics("device"), Refused("memory barrier of device scope"));
  EXPECT_THAT(through_atomics("workgroup"), HasSubstr("storageBarrier();"));
}

TEST(VulkanMeaning, ACoherentBufferMayPassValuesWithinAWorkgroup) {
  const std::string within = "store %a, %i; control_barrier device, storage; %1 = load %a; ";
  EXPECT_THAT(Kernel("@coherent", within + "store %b, %1"), HasSubstr("storageBarrier();"));
  EXPECT_THAT(Kernel("@coherent", within + "%2 = atomicAdd %flag, %1; store %b, %2"),
              Refused("'s', which is coherent"));
  EXPECT_THAT(
      Kernel("@coherent", within + "loop { %2 = load %a; %3 = equal %2, %1; if %3 { break } }"),
      Refused("'s', which is coherent"));
}

TEST(VulkanMeaning, AnExchangeMayReadAValueThatAFlagGuards) {
  for (const std::string_view rest :
       {"control_barrier device, storage; %2 = atomicExchange %value, 0u",
        "memory_barrier device, storage; %2 = atomicAdd %value, 1u"}) {
    EXPECT_THAT(
        Kernel("", Concat("%1 = atomicAdd %flag, 1u; ", rest, "; %3 = add %1, %2; store %a, %3")),
        Refused("memory barrier of device scope"));
  }
}

TEST(VulkanMeaning, LoneMemoryBarriers) {
  EXPECT_THAT(
      Kernel("", "if %first { store %a, 1u; memory_barrier device, storage; atomicAdd %flag, 1u }"),
      HasSubstr("{ s.a = 1u; atomicAdd(&s.flag, 1u); }"));
  EXPECT_THAT(Kernel("",
                     "if %first { store %a, 1u; memory_barrier device, storage }\n"
                     "workgroupBarrier; %1 = load %a; store %b, %1"),
              HasSubstr("{ s.a = 1u; } workgroupBarrier(); storageBarrier(); s.b = s.a;"));
  const std::string exchange =
      "store %w, %i; memory_barrier workgroup, workgroup; %1 = load %w; store %b, %1";
  EXPECT_THAT(Kernel("", exchange), HasSubstr("w = i; workgroupBarrier(); s.b = w;"));
  EXPECT_THAT(Kernel("", "if %first { " + exchange + " }"), Refused("WGSL has no memory barrier"));
}

std::string Fragment(std::string_view attributes, std::string_view body) {
  return FromIr(R"(var<storage, read_write> %lock: atomic<u32> @binding(0, 0)
    fn main(%x: f32 @location(0)) -> f32 @location(0) @fragment )",
                attributes, " { %clipped = less %x, 0f; %sum = var<f32>\n", body,
                "\n%result = load %sum; return %result }");
}

TEST(VulkanMeaning, EarlyTestsAreRefusedWhereTheyShow) {
  EXPECT_THAT(Fragment("@early_fragment_tests", ""), StartsWith("@"));
  EXPECT_THAT(Fragment("@early_fragment_tests", "if %clipped { terminate }"), Refused("discards"));
  EXPECT_THAT(Fragment("@early_fragment_tests", "atomicAdd %lock, 1u"), Refused("writes memory"));
}

TEST(VulkanMeaning, LoopsEndInADiscardedInvocation) {
  const std::string derive = "%d = dpdx %x; store %sum, %d\n";
  const std::string counted = R"(loop init { %i = var 0i } body {
      %1 = load %i; %2 = less %1, 4i; if %2 {} else { break }
      )" + derive + "} continuing { %3 = load %i; %4 = add %3, 1i; store %i, %4 }";
  EXPECT_THAT(Fragment("", "if %clipped { terminate }\n" + counted),
              AllOf(HasSubstr("{ discard; } for (var i = 0; i < 4; i++) { sum = dpdx(x); }"),
                    Not(HasSubstr("@diagnostic"))));

  const std::string wait = "loop body { if %clipped {} else { break } }\n";
  EXPECT_THAT(Fragment("", "if %clipped { terminate }\n" + wait + derive),
              AllOf(HasSubstr("killed = true; discard;"), HasSubstr("if killed { break; }"),
                    Not(HasSubstr("@diagnostic"))));
  EXPECT_THAT(Fragment("", wait + derive + "if %clipped { terminate }"), Not(HasSubstr("killed")));
  EXPECT_THAT(Fragment("", "loop body { " + derive + "if %clipped { terminate } }"),
              AllOf(HasSubstr("== 65536u { break; }"), HasSubstr("@diagnostic(off")));
  EXPECT_THAT(Fragment("", "if %clipped { terminate }\n" + wait),
              HasSubstr("discard; return 0.0;"));
}

TEST(VulkanMeaning, ThePositionOfASampleIsComputedOrRefusedWhereItShows) {
  const auto shader = [](std::string_view sampling, std::string_view use,
                         std::string_view lanes = "xy") {
    return FromIr("fn main(%p: vec4f @builtin(position) @follows_sample, %c: f32 @location(0) ",
                  sampling, ") -> vec2f @location(0) @fragment { %1 = swizzle ", lanes,
                  " %p; %2 = ", use, " %1; return %2 }");
  };
  EXPECT_THAT(shader("@sampling(sample)", "fract"),
              HasSubstr("floor(p.xy) + select(constants[sample_index], vec2f(0.5),"));
  EXPECT_THAT(shader("@sampling(sample)", "fract", "xz"), Refused("the sample's position"));
  EXPECT_THAT(shader("@sampling(sample)", "floor"), HasSubstr("return floor(p.xy);"));
  EXPECT_THAT(shader("", "fract"), HasSubstr("return fract(p.xy);"));
}

TEST(VulkanMeaning, OnlyDeclaredCoherenceSurvivesOurOwnSpirv) {
  const auto round_trip = [](std::string_view qualifier) {
    const ReadResult read = ReadIr(Concat(R"(
      struct $Shared { count: atomic<u32>, a: u32, b: u32 }
      var<storage, read_write> %s: $Shared @binding(0, 0) )",
                                          qualifier, R"(
      fn main() @compute @workgroup_size(2u, 1u, 1u) {
        %count = access %s, 0u; %n = atomicAdd %count, 1u; %a = access %s, 1u; store %a, %n
        storageBarrier
        %seen = load %a; %b = access %s, 2u; store %b, %seen
      })"));
    const std::vector<uint32_t> words = Write(read.module.value(), {}).outputs.at(0).spirv;
    return ToWgsl(
        ReadSpirv("test", {reinterpret_cast<const char*>(words.data()), 4 * words.size()}));
  };
  EXPECT_THAT(round_trip(""), HasSubstr("storageBarrier();"));
  EXPECT_THAT(round_trip("@coherent"), Refused("which is coherent"));
}

TEST(VulkanMeaning, UniformityErrorsNeedNoNames) {
  EXPECT_THAT(FromIr(R"(var<private> %o: f32
    fn shade() { %1 = dpdx 1f; store %o, %1 }
    fn main(%.1: f32 @location(3)) @fragment { %1 = less %.1, 0f; if %1 { call shade } })"),
              AllOf(HasSubstr("uniform control flow, in 'shade'"),
                    HasSubstr("the call of 'shade' must be in uniform control flow, in 'main'"),
                    HasSubstr("the input at location 3 may differ")));
  EXPECT_THAT(FromIr(R"(var<storage, read_write> %.1: u32 @binding(1, 2)
    fn main() @compute { %1 = load %.1; %2 = equal %1, 0u; if %2 { workgroupBarrier } })"),
              HasSubstr("the variable at @group(1) @binding(2)"));
}

TEST(WideAtomics, AreWrittenAndReflected) {
  const ReadResult read = ReadWgsl("test", R"(enable atomic_vec2u_min_max;
    struct Pixel { count: u32, nearest: atomic<vec2u> }
    @group(0) @binding(0) var<storage, read_write> p: Pixel;
    @compute @workgroup_size(1) fn main() { p.count = 1; })");
  EXPECT_THAT(ToWgsl(read), AllOf(StartsWith("enable atomic_vec2u_min_max;"),
                                  HasSubstr("nearest: atomic<vec2u>,")));
  const Reflection reflection = Reflect(*read.module);
  EXPECT_THAT(reflection.extensions, testing::ElementsAre(Feature::kAtomicVec2uMinMax));
  const Resource& buffer = reflection.entry_points.at(0).resources.at(0);
  EXPECT_EQ(buffer.min_binding_size, 16U);
  const MemberLayout& member = reflection.types.at(buffer.type).members.at(1);
  EXPECT_EQ(member.offset, 8U);
  EXPECT_EQ(reflection.types.at(member.type).name, "atomic<vec2<u32>>");
}

}  // namespace
}  // namespace woad::test
