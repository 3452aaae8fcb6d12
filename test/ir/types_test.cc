// Types, constants and overloads.
#include <gtest/gtest.h>

#include <algorithm>

#include "ir/overloads.h"
#include "ir/parse_operand.h"
#include "ir/texture_call.h"
#include "support/ir_testing.h"

namespace woad::ir {
namespace {

std::vector<TypeId> TypesOf(Module& m, std::string_view list) {
  TextScanner in(list);
  OperandParser parser(m, in);
  std::vector<TypeId> types;
  while (!in.Peek().empty()) types.push_back(parser.ParseType());
  EXPECT_EQ(in.error(), "") << list;
  return types;
}

TEST(Types, HaveTheLayoutsOfTheSpecification) {
  const std::tuple<std::string_view, uint32_t, uint32_t, bool> cases[] = {
      // Alignment, size, and whether it has padding.
      {"f16", 2, 2, false},
      {"vec2h", 4, 4, false},
      {"vec3h", 8, 6, false},
      {"vec3f", 16, 12, false},
      {"atomic<i32>", 4, 4, false},
      {"mat3x2f", 8, 24, false},
      {"mat2x3f", 16, 32, true},
      {"mat3x3h", 8, 24, true},
      {"mat4x4f", 16, 64, false},
      {"array<vec3f, 2>", 16, 32, true},
      {"array<f32, 3>", 4, 12, false},
      {"array<f32, 3, stride 16>", 4, 48, true},
      {"array<array<f32, 65536>, 65536>", 4, UINT32_MAX, false}};
  Module m;
  for (const auto& [name, align, size, padded] : cases) {
    const Type& type = m[TypesOf(m, name)[0]];
    EXPECT_EQ(std::tuple(type.align, type.size, type.Has(kHasPadding)),
              std::tuple(align, size, padded))
        << name;
  }
}

TEST(Types, AStructTakesOffsetsAndTraitsFromItsMembers) {
  Module m;
  const Member members[] = {{"a", kF16},
                            {"b", VectorOf(Scalar::kF32, 3)},
                            {"c", m.types.Atomic(Scalar::kU32)},
                            {"d", m.types.Array(kU32, 0)}};
  const TypeId id = m.types.NaturalStruct("S", members);
  std::vector<uint32_t> offsets;
  for (const Member& member : m.types.Members(id)) offsets.push_back(member.offset);
  EXPECT_EQ(offsets, (std::vector<uint32_t>{0, 16, 28, 32}));
  EXPECT_EQ(m[id].traits,
            kHostShareable | kRuntimeSized | kHasAtomic | kHasArray | kHasF16 | kHasPadding);
  EXPECT_EQ(m[id].size, 48U);
  EXPECT_NE(m.types.NaturalStruct("S", members), id);
}

TEST(Types, AreEqualExactlyWhenTheyAreSpelledAlike) {
  constexpr std::string_view kDistinct =
      "array<f32> array<f32, 1> array<f32, 1, stride 8> array<i32, 1> buffer buffer<4> sampler "
      "sampler_comparison texture_2d<f32> texture_2d<u32> texture_depth_2d "
      "texture_multisampled_2d<f32> "
      "texture_external texture_storage_2d<r32float, read> texture_storage_2d<r32float, write> "
      "ptr<storage, f32> ptr<storage, f32, read_write> ptr<uniform, f32> frexp_result<f32> "
      "modf_result<f32> modf_result<vec2f> mat2x3f mat3x2f mat2x3h";
  Module m;
  const std::vector<TypeId> types = TypesOf(m, kDistinct);
  EXPECT_EQ(TypesOf(m, kDistinct), types);
  for (const TypeId type : types)
    EXPECT_EQ(std::count(types.begin(), types.end(), type), 1) << m.types.Name(type);
}

TEST(Constants, AreInternedByTypeAndBits) {
  Module m;
  const TypeId vec2f = VectorOf(Scalar::kF32, 2);
  EXPECT_EQ(m.U32(3), m.Constant(kU32, Number::Int(3)));
  EXPECT_NE(m.U32(3), m.I32(3));
  EXPECT_NE(m.F32(0.0F), m.F32(-0.0F));
  EXPECT_EQ(m.Splat(kU32, -1), m.U32(UINT32_MAX));
  EXPECT_EQ(m.Splat(vec2f, 0), m.Zero(vec2f));
  EXPECT_NE(m.Splat(vec2f, -0.0), m.Zero(vec2f));
  EXPECT_EQ(m.Splat(vec2f, 2), m.Composite(vec2f, std::array{m.F32(2), m.F32(2)}));
  EXPECT_EQ(m.Part(m.Zero(m.types.Array(vec2f, 1U << 28)), 12345), m.Zero(vec2f));
  const Value matrix =
      m.Composite(MatrixOf(Scalar::kF32, 2, 2), std::array{m.Zero(vec2f), m.Splat(vec2f, 5)});
  EXPECT_EQ(m.Lane(matrix, 1).f(), 0);
  EXPECT_EQ(m.Lane(matrix, 2).f(), 5);
}

TEST(Overloads, ChooseAsWgslDoes) {
  struct Case {
    Op op;
    std::string_view arguments;
    // Empty if there is no overload.
    std::string_view result;
    bool may_stay_abstract = false;
  };
  const Case cases[] = {
      {Op::kAdd, "abstract-int abstract-float", "abstract-float", true},
      {Op::kAdd, "abstract-int abstract-float", "f32"},
      {Op::kAdd, "vec2u abstract-int", "vec2u"},
      {Op::kAdd, "u32 abstract-float", ""},
      {Op::kAdd, "vec2f vec3f", ""},
      {Op::kAdd, "mat2x2f f32", ""},
      {Op::kNegate, "u32", ""},
      {Op::kMultiply, "mat2x3f vec2f", "vec3f"},
      {Op::kMultiply, "vec3f mat2x3f", "vec2f"},
      {Op::kMultiply, "mat2x3h mat4x2h", "mat4x3h"},
      {Op::kMultiply, "mat2x3f mat2x3f", ""},
      {Op::kShiftLeft, "abstract-int u32", "i32"},
      {Op::kShiftLeft, "vec2i u32", ""},
      {Op::kXor, "bool bool", ""},
      {Op::kLess, "vec3h vec3h", "vec3<bool>"},
      {Op::kSin, "abstract-int", "abstract-float", true},
      {Op::kCountOneBits, "abstract-int", "i32", true},
      {Op::kLdexp, "abstract-float i32", "f32", true},
      {Op::kSelect, "vec2f vec2f bool", "vec2f"},
      {Op::kSelect, "f32 f32 vec2<bool>", ""},
      {Op::kDeterminant, "mat2x3f", ""},
      {Op::kTranspose, "mat2x3f", "mat3x2f"},
      {Op::kFrexp, "vec2h", "frexp_result<vec2h>"},
      {Op::kAtomicAdd, "ptr<workgroup, atomic<u32>> abstract-int", "u32"},
      {Op::kAtomicLoad, "ptr<storage, atomic<u32>>", ""},
      {Op::kArrayLength, "ptr<storage, array<f32, 2>>", ""},
      {Op::kWorkgroupUniformLoad, "ptr<workgroup, atomic<i32>>", "i32"},
      {Op::kTextureSample, "texture_depth_2d_array sampler vec2f u32 vec2i", "f32"},
      {Op::kTextureSample, "texture_cube<f32> sampler vec3f vec3i", ""},
      {Op::kTextureSample, "texture_2d<u32> sampler vec2f", ""},
      {Op::kTextureGather, "i32 texture_2d<u32> sampler vec2f", "vec4u"},
      {Op::kTextureDimensions, "texture_cube_array<f32>", "vec2u"},
      {Op::kTextureLoad, "texture_storage_2d<r32sint, write> vec2i", ""},
      {Op::kTextureStore, "texture_storage_1d<r32sint, write> u32 vec4<abstract-int>", "void"},
  };
  Module m;
  for (const Case& c : cases) {
    Match match;
    const bool found = Resolve(m.types, c.op, TypesOf(m, c.arguments), c.may_stay_abstract, match);
    EXPECT_EQ(found ? m.types.Name(match.ResultType(m.types)) : "",
              c.result.empty() ? "" : m.types.Name(TypesOf(m, c.result)[0]))
        << Info(c.op).spelling << ' ' << c.arguments;
  }
}

TEST(TextureCall, NamesArguments) {
  const auto m = test::ParseIr(R"(fn f(%t: texture_2d_array<f32>, %s: sampler) {
    %1 = textureSampleLevel %t, %s, vec2f(), 3u, 4f, vec2i(5i)
  })");
  const Inst inst = (*m)[(*m)[(*m)[FunctionId{1}].body].first];
  const TextureCall call(*m, inst);
  EXPECT_EQ(call.layer, m->U32(3));
  EXPECT_EQ(call.level, m->F32(4));
  EXPECT_EQ(call.offset, inst.arg(5));
  EXPECT_FALSE(call.bias);
}

TEST(TextureCall, KeepsItsListOfRolesUpToDate) {
  const auto m = test::ParseIr(R"(fn f(%t: texture_depth_2d, %s: sampler_comparison) {
    %1 = textureSampleCompare<f32> (t s coords bias depth_ref) %t, %s, vec2f(), 2f, 3f
  })");
  const Value value = (*m)[(*m)[FunctionId{1}].body].first;
  TextureCall call(*m, (*m)[value]);
  EXPECT_EQ(call.bias, m->F32(2));
  EXPECT_EQ(call.depth_ref, m->F32(3));
  call.min_level = std::exchange(call.bias, {});
  call.Update(*m, value);
  EXPECT_EQ(TextureCall(*m, (*m)[value]).min_level, m->F32(2));
  EXPECT_TRUE(CapabilitiesOfTextureCall(*m, (*m)[value]) == CapabilitySet{Capability::kMinLevel});
}

}  // namespace
}  // namespace woad::ir
